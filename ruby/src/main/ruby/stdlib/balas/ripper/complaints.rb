module Balas
  module Syntax
    # Prism's errors, warnings and magic comments, as the calls that a Ripper expects. The words are Prism's.
    class Complaints
      Complaint = Struct.new(:offset, :handler, :arguments)

      # These handlers also take the node at fault, of which a text that is not valid has none.
      ABOUT_A_NODE = {
        on_alias_error: /\Aalias_argument_numbered_reference\z/,
        on_assign_error: /\A(write_target_(in_method|readonly)|expression_not_writable_\w+)\z/,
        on_class_name_error: /\A(class|module)_name\z/,
        on_param_error: /\Aargument_formal_/
      }.freeze

      FROM_THE_SCANNER = /meets end of file|anywhere before EOF|is not allowed as|both block arg|\AInvalid char/n
      END_OF_INPUT = "unexpected end-of-input"

      def initialize(syntax, source)
        @source = source
        @error = !syntax[:errors].empty?
        syntax[:errors].each { |_, message, _, level| raise ArgumentError, message if level == 1 }
        @pending = [*magic_comments(syntax), *syntax[:warnings].filter_map { warning(*it) }, *errors(syntax[:errors])]
        @pending.sort_by!.with_index { |complaint, index| [complaint.offset, index] }
      end

      def error? = @error

      # Yields those that lie before the offset, once.
      def due(offset)
        yield @pending.shift while !@pending.empty? && @pending.first.offset < offset
      end

      private

      def slice(span) = @source.byteslice((span >> 32)...Syntax.stop_of(span))

      def magic_comments(syntax)
        syntax[:magic_comments].map do |key, value|
          Complaint.new(key >> 32, :on_magic_comment, [slice(key).tr("-", "_"), slice(value)])
        end
      end

      def warning(type, message, span, level)
        case type
        when :ambiguous_first_argument_minus, :ambiguous_first_argument_plus, :ambiguous_slash
          Complaint.new(span >> 32, :on_arg_ambiguous, [slice(span)[0]])
        when :ambiguous_binary_operator
          Complaint.new(span >> 32, :on_operator_ambiguous, [slice(span).to_sym, message[/seems like (.*)/, 1]])
        when :unused_local_variable, :void_statement then nil
        else Complaint.new(span >> 32, level.zero? ? :warn : :warning, [message.gsub("%", "%%")])
        end
      end

      # Where the grammar fails, Prism lists all that it then assumes to be missing. CRuby says only what it met.
      def errors(all)
        specific, of_grammar = all.partition { |type, message| handler_for(type, message) }
        complaints = specific.map do |type, message, span|
          handler = handler_for(type, message)
          Complaint.new(span >> 32, handler, handler == :compile_error ? [message] : [message, nil])
        end
        complaints << parse_error(of_grammar) unless of_grammar.empty?
        complaints
      end

      def handler_for(type, message)
        message.b.match?(FROM_THE_SCANNER) ? :compile_error : ABOUT_A_NODE.find { |_, types| type.match?(types) }&.first
      end

      def parse_error(errors)
        _, message, span = errors.find { |_, text| text.start_with?("unexpected") } || errors.first
        offset = message.start_with?(END_OF_INPUT) ? @source.bytesize : span >> 32
        Complaint.new(offset, :on_parse_error, [message.start_with?("unexpected") ? "syntax error, #{message}" : message])
      end
    end
  end
end
