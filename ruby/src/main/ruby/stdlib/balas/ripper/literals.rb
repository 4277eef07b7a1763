module Balas
  module Syntax
    # Numbers, strings and what is written like them, arrays and hashes.
    class Replay
      private

      def integer_node(node)
        negative = @scanner.token_at(node[:location]).event == :op
        negative ? reduce(:unary, :-@, past(node[:location]) { @scanner.shift }) : take(node[:location])
      end
      alias float_node integer_node
      alias rational_node integer_node
      alias imaginary_node integer_node

      def string_node(node)
        return take(node[:location]) if @scanner.token_at(node[:opening_loc]).event == :CHAR

        content, = quoted(node, :string_content, :string_add)
        emit(:string_literal, content)
      end

      def interpolated_string_node(node)
        return string_node(node) if node[:opening_loc] && @scanner.token_at(node[:opening_loc]).event != :CHAR && !adjacent?(node)

        first, *rest = node[:parts]
        rest.reduce(visit(first)) { |joined, part| emit(:string_concat, joined, visit(part)) }
      end

      def adjacent?(node) = node[:parts].any? { it[:type] != :embedded_statements_node && it[:opening_loc] }

      def x_string_node(node) = emit(:xstring_literal, quoted(node, :xstring_new, :xstring_add).first)
      alias interpolated_x_string_node x_string_node

      def regular_expression_node(node) = emit(:regexp_literal, *quoted(node, :regexp_new, :regexp_add))
      alias interpolated_regular_expression_node regular_expression_node
      alias match_last_line_node regular_expression_node
      alias interpolated_match_last_line_node regular_expression_node

      def symbol_node(node)
        return take(node[:location]) unless node[:opening_loc]
        return emit(:dyna_symbol, quoted(node, :string_content, :string_add).first) if node[:closing_loc]

        name = take(node[:value_loc])
        @scanner.state = Ripper::EXPR_END
        emit(:symbol_literal, emit(:symbol, name))
      end
      alias interpolated_symbol_node symbol_node

      # What stands between the quotes, and the closing one. The tokens lead, since the tree joins and splits text
      # in ways of its own.
      def quoted(node, start, add)
        opening = @scanner.token_at(node[:opening_loc])
        take(node[:opening_loc])
        embedded = embedded_in(node)
        indentations = [] if @scanner.slice(opening).start_with?("<<~")
        content = opening.event == :symbeg ? reduce(start) : emit(start)
        while content_next?
          indentations&.push(indentation_of(@scanner.upcoming))
          value = piece(embedded)
          @scanner.peek if !indentations && @scanner.upcoming.event == :heredoc_end
          content = emit(add, content, value)
        end
        closing = @scanner.shift
        width = indentations&.compact&.min
        [width&.positive? ? emit(:heredoc_dedent, content, width) : content, closing]
      end

      def embedded_in(node)
        (node[:parts] || []).flat_map { it[:type].start_with?("embedded") ? [it] : embedded_in(it) }
      end

      def content_next? = %i[tstring_content embexpr_beg embvar].include?(@scanner.upcoming&.event)
      def piece(embedded) = @scanner.upcoming.event == :tstring_content ? @scanner.shift : visit(embedded.shift)

      # Nil for what does not start a line, and for a blank line.
      def indentation_of(token)
        return unless @scanner.starts_line?(token)

        text = @scanner.slice(token).b
        Tokens.width_of(text[/\A[ \t]*/]) unless text.match?(/\A[ \t]*\r?\n\z/)
      end

      def embedded_statements_node(node)
        state = @scanner.token_at(node[:opening_loc]).state
        take(node[:opening_loc])
        @scanner.state = Ripper::EXPR_BEG
        list = closed(statements(node[:statements]), node[:closing_loc])
        @scanner.state = state
        emit(:string_embexpr, list)
      end

      def embedded_variable_node(node)
        value = take(node[:variable][:location])
        emit(:string_dvar, node[:variable][:type].end_with?("reference_read_node") ? value : emit(:var_ref, value))
      end

      def array_node(node)
        kind = @scanner.token_at(node[:opening_loc]).event
        take(node[:opening_loc])
        return emit(:array, words(kind.name.delete_suffix("_beg"), node)) unless kind == :lbracket

        list = argument_list(node[:elements])
        emit(:array, closed(list, node[:closing_loc]))
      end

      # A word is added to the list once the separator after it has been seen.
      def words(kind, node)
        embedded = node[:elements].flat_map { embedded_in(it) }
        nil while skip(:words_sep)
        list = emit(:"#{kind}_new")
        while content_next?
          word = kind.start_with?("q") ? piece(embedded) : interpolated_word(embedded)
          word = piece(embedded) while content_next?
          nil while skip(:words_sep)
          list = emit(:"#{kind}_add", list, word)
        end
        closed(list, node[:closing_loc])
      end

      def interpolated_word(embedded)
        first = piece(embedded)
        word = emit(:word_add, emit(:word_new), first)
        word = emit(:word_add, word, piece(embedded)) while content_next?
        word
      end

      def hash_node(node)
        take(node[:opening_loc])
        pairs = node[:elements].map { visit(it) }
        @scanner.peek if skip(:comma)
        emit(:hash, closed(pairs.empty? ? nil : emit(:assoclist_from_args, pairs), node[:closing_loc]))
      end

      def assoc_node(node) = reduce(:assoc_new, visit(node[:key]), visit(node[:value]))
      def assoc_splat_node(node) = reduce(:assoc_splat, past(node[:operator_loc]) { visit(node[:value]) })
    end
  end
end
