module Balas
  module Syntax
    # Makes Ripper's tokens of Prism's. They are in the order of scanning, so a heredoc's body follows its opening.
    class Tokens
      # A newline that a comment has swallowed is a token without text. Blanks and comments have no state of their own.
      # `resume` is where the scanner stands afterwards, if not at the token's end.
      Token = Struct.new(:event, :start, :stop, :state, :resume, :value)

      # All other types are keywords or operators.
      EVENTS = {
        CHAR: %i[CHARACTER_LITERAL], __end__: %i[__END__], backref: %i[BACK_REFERENCE NUMBERED_REFERENCE],
        backtick: %i[BACKTICK PERCENT_LOWER_X], comma: %i[COMMA], comment: %i[COMMENT], const: %i[CONSTANT],
        cvar: %i[CLASS_VARIABLE], embdoc: %i[EMBDOC_LINE], embdoc_beg: %i[EMBDOC_BEGIN], embdoc_end: %i[EMBDOC_END],
        embexpr_beg: %i[EMBEXPR_BEGIN], embexpr_end: %i[EMBEXPR_END], embvar: %i[EMBVAR], float: %i[FLOAT],
        gvar: %i[GLOBAL_VARIABLE], heredoc_beg: %i[HEREDOC_START], heredoc_end: %i[HEREDOC_END],
        ident: %i[IDENTIFIER METHOD_NAME], ignored_nl: %i[IGNORED_NEWLINE],
        imaginary: %i[FLOAT_IMAGINARY FLOAT_RATIONAL_IMAGINARY INTEGER_IMAGINARY INTEGER_RATIONAL_IMAGINARY],
        int: %i[INTEGER], ivar: %i[INSTANCE_VARIABLE], label: %i[LABEL], label_end: %i[LABEL_END], lbrace: %i[BRACE_LEFT],
        lbracket: %i[BRACKET_LEFT BRACKET_LEFT_ARRAY], lparen: %i[PARENTHESIS_LEFT PARENTHESIS_LEFT_PARENTHESES],
        nl: %i[NEWLINE], period: %i[DOT], qsymbols_beg: %i[PERCENT_LOWER_I], qwords_beg: %i[PERCENT_LOWER_W],
        rational: %i[FLOAT_RATIONAL INTEGER_RATIONAL], rbrace: %i[BRACE_RIGHT], rbracket: %i[BRACKET_RIGHT],
        regexp_beg: %i[REGEXP_BEGIN], regexp_end: %i[REGEXP_END], rparen: %i[PARENTHESIS_RIGHT], semicolon: %i[SEMICOLON],
        symbeg: %i[SYMBOL_BEGIN], symbols_beg: %i[PERCENT_UPPER_I], tlambda: %i[MINUS_GREATER], tlambeg: %i[LAMBDA_BEGIN],
        tstring_beg: %i[STRING_BEGIN], tstring_content: %i[STRING_CONTENT], tstring_end: %i[STRING_END],
        words_beg: %i[PERCENT_UPPER_W], words_sep: %i[WORDS_SEP]
      }.flat_map { |event, types| types.product([event]) }.to_h.freeze

      # These come in the state before them, and leave that of a finished expression.
      CLOSINGS = %i[regexp_end heredoc_end].freeze
      STATELESS = [*CLOSINGS, :comment, :ignored_nl, :embdoc_beg, :embdoc, :embdoc_end, :__end__, :embexpr_end].freeze

      TAB_WIDTH = 8
      BYTE_ORDER_MARK = "\xEF\xBB\xBF".b

      # A line that starts so goes on with the one before.
      CONTINUATION = /\G[ \t]*(?:\.(?!\.)|&\.|&&|\|\||(?:and|or)\b)/n

      def self.width_of(indentation)
        indentation.each_byte.reduce(0) { |width, byte| byte == 9 ? width + TAB_WIDTH - width % TAB_WIDTH : width + 1 }
      end

      def initialize(text, prism_tokens)
        @bytes = text.b
        @prism_tokens = prism_tokens
        @tokens = []
        @heredocs = []
        @heredoc_stops = {}
      end

      def to_a
        @prism_tokens.each { |type, span, state| add(type, span >> 32, Syntax.stop_of(span), state) }
        with_blanks(with_line_ends(@tokens))
      end

      private

      def add(type, start, stop, state)
        return if start == stop || type == :EOF

        token = Token.new(EVENTS[type] || (type.start_with?("KEYWORD") ? :kw : :op), start, stop, state)
        case token.event
        when :heredoc_beg then @heredocs << token
        when :heredoc_end then close_heredoc(token)
        when :__end__ then token.stop = (@bytes.index("\n", start) || @bytes.size - 1) + 1
        when :words_sep then return add_by_lines(token)
        when :tstring_content then return @tokens.last.stop = stop if continues_content?(token)
        end
        @tokens << token
      end

      # Notes, by the end of the line that a heredoc opens on, where the text goes on after that line.
      def close_heredoc(token)
        token.resume = @heredocs.pop&.stop or return
        @heredoc_stops[@bytes.index("\n", token.resume) + 1] = token.stop
      end

      def add_by_lines(token)
        @bytes[token.start...token.stop].each_line.reduce(token.start) do |start, line|
          @tokens << Token.new(token.event, start, start + line.size, token.state)
          start + line.size
        end
      end

      # Only a heredoc that loses its indentation comes line by line.
      def continues_content?(token)
        last = @tokens.last
        return false unless last&.event == :tstring_content && last.stop == token.start

        !(@heredocs.last && @bytes[@heredocs.last.start, 3] == "<<~" && @bytes[token.start - 1] == "\n")
      end

      # To see whether a statement ends at a newline, CRuby first reads the lines of comment that follow it.
      def with_line_ends(tokens)
        arranged = []
        while (token = tokens.shift)
          ends_line = token.event == :nl || (%i[comment ignored_nl].include?(token.event) && may_end_statement?(token.state))
          ends_line ? arranged.concat(line_end(token, leading_comments(tokens))) : arranged << token
        end
        arranged.each { it.state = nil if STATELESS.include?(it.event) }
      end

      def may_end_statement?(state)
        state.nobits?(Ripper::EXPR_BEG | Ripper::EXPR_CLASS | Ripper::EXPR_FNAME | Ripper::EXPR_DOT | Ripper::EXPR_LABELED)
      end

      def leading_comments(tokens)
        comments = []
        comments << tokens.shift while tokens.first&.event == :comment
        comments
      end

      def line_end(token, comments)
        stop = (comments.last || token).stop
        stop = @heredoc_stops[stop] while @heredoc_stops.key?(stop)
        if token.event != :comment
          token.resume = stop unless comments.empty? && stop == @bytes.size
          [*comments, token]
        elsif @bytes.match?(CONTINUATION, stop)
          [token, *comments]
        else
          [token, *comments, Token.new(:nl, stop, stop, Ripper::EXPR_BEG)]
        end
      end

      def with_blanks(tokens)
        gap_starts = {}
        covered = @bytes.start_with?(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.size : 0
        tokens.sort_by(&:start).each do |token|
          gap_starts[token.start] = covered if covered < token.start
          covered = token.stop if covered < token.stop
        end
        all = []
        tokens.each do |token|
          add_blanks(all, gap_starts.delete(token.start), token.start) if gap_starts.key?(token.start)
          all << token
        end
        add_blanks(all, covered, @bytes.size) unless tokens.last&.event == :__end__
        all
      end

      def add_blanks(tokens, start, stop)
        while start < stop && (blank = @bytes[start...stop][/\A(?:\\\r?\n|[ \t\f\r\v]+)/n])
          tokens << Token.new(:sp, start, start += blank.size)
        end
      end
    end
  end
end
