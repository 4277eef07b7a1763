require "balas/ripper/complaints"

module Balas
  module Syntax
    # Sends a Ripper its scanner events, as far as the replay of the tree has asked for them. A token is scanned when
    # the grammar first looks at it, and shifted when the grammar passes it.
    class Scanner
      HANDLERS = Hash.new { |known, event| known[event] = :"on_#{event}" }
      UNSEEN_BY_GRAMMAR = %i[sp comment ignored_nl embdoc_beg embdoc embdoc_end].to_set.freeze

      attr_reader :filename, :encoding, :text
      attr_accessor :state

      def initialize(ripper, source, filename, first_line)
        @ripper = ripper
        @input = source
        @filename = filename
        @first_line = first_line
        @encoding = source.is_a?(String) ? source.encoding : Encoding::UTF_8
      end

      def running = (self if @thread)
      def end_seen? = @end_seen || false
      def error? = @complaints&.error? || false
      def lineno = @first_line + line_index
      def column = [@offset - (line_index.zero? ? @margin : @line_offsets[line_index]), 0].max

      # Yields the tree, if the text is valid. A text is read only once.
      def run
        raise ArgumentError, "Ripper#parse is not #{@thread == Thread.current ? "reentrant" : "multithread-safe"}" if @thread
        return unless @input

        begin
          @thread = Thread.current
          tree = read
          error? ? scan_rest : yield(tree)
        ensure
          @thread = nil
        end
      end

      # The next token that the grammar sees, without scanning it.
      def upcoming = @tokens[next_index]

      # The token that a span starts with, without scanning it.
      def token_at(span) = @tokens[@indexes.fetch(span >> 32)]

      def peek
        index = next_index
        scan_through(index)
        @tokens[index]
      end

      # The value of the next token.
      def shift = shift_through(next_index)

      # Shifts all up to the token that the span starts with, and answers that one's value.
      def take(span) = shift_through(@indexes.fetch(span >> 32))

      def slice(token) = @source.byteslice(token.start, token.stop - token.start)
      def starts_line?(token) = @source.getbyte(token.start - 1) == 10

      def scan_rest
        scan_through(@tokens.size)
        stand_at(@source.bytesize, after: true) if @tokens.empty?
        @complaints.due(@source.bytesize + 1) { complain(it) }
        nil
      end

      private

      def read
        @source = whole_text
        @input = nil
        syntax = Syntax.read(@source, tree: true, filepath: @filename, line: @first_line, encoding: @source.encoding.name)
        @complaints = Complaints.new(syntax, @source)
        @source.force_encoding(@encoding = Encoding.find(syntax[:encoding]))
        @line_offsets = syntax[:line_offsets]
        @margin = @source.b.start_with?(Tokens::BYTE_ORDER_MARK) ? Tokens::BYTE_ORDER_MARK.size : 0
        @tokens = Tokens.new(@source, syntax[:tokens]).to_a
        @indexes = {}
        @tokens.each_with_index { |token, index| @indexes[token.start] = index if token.start < token.stop }
        @scanned = @shifted = 0
        @state = Ripper::EXPR_BEG
        stand_at(0)
        syntax[:tree]
      end

      def whole_text
        text = @input.respond_to?(:gets) ? Syntax.text_in(@input) : @input.to_str.dup
        raise ArgumentError, "ASCII incompatible encoding" unless text.encoding.ascii_compatible?

        text.empty? ? text.force_encoding(@encoding) : text
      end

      def next_index
        index = @shifted
        index += 1 while index < @tokens.size && UNSEEN_BY_GRAMMAR.include?(@tokens[index].event)
        index
      end

      def shift_through(index)
        scan_through(index)
        @shifted = index + 1 if index >= @shifted
        @tokens[index]&.value
      end

      def scan_through(index)
        while @scanned <= index && (token = @tokens[@scanned])
          @scanned += 1
          @state = token.state || @state
          scan(token) if token.start < token.stop
          @state = Ripper::EXPR_END if Tokens::CLOSINGS.include?(token.event)
        end
      end

      def scan(token)
        @complaints.due(token.stop) { complain(it, token) }
        @end_seen = true if token.event == :__end__
        stand_at(token.start)
        @text = slice(token)
        token.value = @ripper.__send__(HANDLERS[token.event], @text.dup)
        @text = nil
        stand_at(token.resume || token.stop, after: true)
      end

      def complain(complaint, token = nil)
        stand_at([complaint.offset, @source.bytesize].min, after: complaint.offset >= @source.bytesize)
        @text = token ? slice(token) : ""
        @ripper.__send__(complaint.handler, *complaint.arguments)
      end

      # After a newline the scanner is still on the line that it ends.
      def stand_at(offset, after: false)
        @offset = offset
        @line_at = after && offset > 0 ? offset - 1 : offset
      end

      def line_index = (@line_offsets.bsearch_index { it > @line_at } || @line_offsets.size) - 1
    end
  end
end
