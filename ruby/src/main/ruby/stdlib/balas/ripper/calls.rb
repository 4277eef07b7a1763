module Balas
  module Syntax
    # Calls, operators and their arguments.
    class Replay
      # Among the flags of nodes.
      EXCLUDE_END = 1 << 2
      VARIABLE_CALL = 1 << 3
      ATTRIBUTE_WRITE = 1 << 4

      private

      def call_node(node)
        return assign(attribute(node), value: node[:arguments][:arguments].last) if node[:flags].anybits?(ATTRIBUTE_WRITE)
        return call_on_self(node) unless node[:receiver]

        call =
          if node[:call_operator_loc] then call_after_dot(node)
          elsif node[:name] == :[] then reduce(:aref, *index_parts(node, arguments_of(node)))
          elsif node[:arguments] then reduce(:binary, visit(node[:receiver]), node[:name], visit(node[:arguments][:arguments][0]))
          else unary(node)
          end
        with_block(call, node)
      end

      def attribute(node)
        return call_target_node(node) if node[:call_operator_loc]

        reduce(:aref_field, *index_parts(node, node[:arguments][:arguments][...-1]))
      end

      def call_on_self(node)
        name = take(node[:message_loc])
        if node[:opening_loc]
          list = parenthesized(node[:opening_loc], node, node[:closing_loc])
          with_block(emit(:method_add_arg, emit(:fcall, name), list), node)
        elsif !arguments_of(node).empty?
          with_block(reduce(:command, name, arguments(arguments_of(node))), node)
        elsif node[:block]
          block = visit(node[:block])
          emit(:method_add_block, emit(:method_add_arg, emit(:fcall, name), emit(:args_new)), block)
        elsif node[:flags].anybits?(VARIABLE_CALL)
          reduce(:vcall, name)
        else
          emit(:method_add_arg, reduce(:fcall, name), emit(:args_new))
        end
      end

      def message_parts(node)
        [visit(node[:receiver]), take(node[:call_operator_loc]), node[:message_loc] ? take(node[:message_loc]) : :call]
      end

      def call_after_dot(node)
        parts = message_parts(node)
        if node[:opening_loc]
          list = parenthesized(node[:opening_loc], node, node[:closing_loc])
          emit(:method_add_arg, emit(:call, *parts), list)
        elsif !arguments_of(node).empty?
          reduce(:command_call, *parts, arguments(arguments_of(node)))
        else
          reduce(:call, *parts)
        end
      end

      def index_parts(node, nodes)
        receiver = visit(node[:receiver])
        take(node[:opening_loc])
        list = arguments(nodes, bracketed: true) unless nodes.empty?
        [receiver, closed(list, node[:closing_loc])]
      end

      def unary(node)
        operator = @scanner.token_at(node[:message_loc]).event == :kw ? :not : node[:name]
        return emit(:unary, operator, closed(visit(node[:receiver]), node[:closing_loc])) if node[:closing_loc]

        reduce(:unary, operator, visit(node[:receiver]))
      end

      def arguments_of(node)
        nodes = node[:arguments] ? node[:arguments][:arguments] : []
        node[:block] && node[:block][:type] == :block_argument_node ? [*nodes, node[:block]] : nodes
      end

      def parenthesized(opening, node, closing)
        take(opening)
        list = arguments(arguments_of(node), bracketed: true) unless arguments_of(node).empty?
        emit(:arg_paren, closed(list, closing))
      end

      def arguments(nodes, bracketed: false)
        *leading, last = nodes
        case last[:type]
        when :forwarding_arguments_node
          list = argument_list(leading) unless leading.empty?
          forward = past(last[:location]) { reduce(:args_forward) }
          leading.empty? ? forward : reduce(:args_add, list, forward)
        when :block_argument_node
          list = argument_list(leading) unless leading.empty?
          block = past(last[:operator_loc]) { visit(last[:expression]) }
          reduce(:args_add_block, leading.empty? ? reduce(:args_new) : list, block)
        else
          list = argument_list(nodes)
          command?(last) || (bracketed && next?(:comma)) ? list : reduce(:args_add_block, list, false)
        end
      end

      def argument_list(nodes)
        list = nil
        nodes.each_with_index do |node, index|
          next list = add_keywords(list, node, index.zero?) if node[:type] == :keyword_hash_node

          splat = node[:type] == :splat_node
          value = splat ? past(node[:operator_loc]) { visit(node[:expression]) } : visit(node)
          list = reduce(splat ? :args_add_star : :args_add, index.zero? ? reduce(:args_new) : list, value)
        end
        list
      end

      def add_keywords(list, node, first)
        pairs = node[:elements].map { visit(it) }
        emit(:args_add, first ? reduce(:args_new) : list, reduce(:bare_assoc_hash, pairs))
      end

      # A call whose arguments have no parentheses.
      def command?(node)
        case node[:type]
        when :call_node
          !node[:opening_loc] && (!node[:receiver] || node[:call_operator_loc]) && !arguments_of(node).empty? &&
            node[:flags].nobits?(ATTRIBUTE_WRITE)
        when :super_node, :yield_node then !node[:lparen_loc] && !arguments_of(node).empty?
        end
      end

      def with_block(call, node)
        node[:block] && node[:block][:type] == :block_node ? emit(:method_add_block, call, visit(node[:block])) : call
      end

      def block_node(node)
        take(node[:opening_loc])
        variables = block_variables(node[:parameters]) if node.dig(:parameters, :type) == :block_parameters_node
        closed(emit(braces?(node) ? :brace_block : :do_block, variables, block_body(node)), node[:closing_loc])
      end

      def braces?(node) = @scanner.token_at(node[:opening_loc]).event != :kw
      def block_body(node) = braces?(node) ? statements(node[:body]) : body(node[:body])

      def block_variables(node)
        take(node[:opening_loc])
        list = parameters(node[:parameters])
        locals = node[:locals].map { take(it[:location]) }
        take(node[:closing_loc])
        emit(:block_var, list, locals.empty? ? false : locals)
      end

      def forwarding_super_node(node) = with_block(past(node[:location]) { reduce(:zsuper) }, node)

      def super_node(node)
        take(node[:keyword_loc])
        call =
          if node[:lparen_loc] then emit(:super, parenthesized(node[:lparen_loc], node, node[:rparen_loc]))
          else reduce(:super, arguments(arguments_of(node)))
          end
        with_block(call, node)
      end

      def yield_node(node)
        take(node[:keyword_loc])
        nodes = arguments_of(node)
        return nodes.empty? ? reduce(:yield0) : reduce(:yield, arguments(nodes)) unless node[:lparen_loc]

        list = nodes.empty? ? past(node[:rparen_loc]) { emit(:args_new) } : arguments(nodes)
        emit(:yield, emit(:paren, closed(list, node[:rparen_loc])))
      end

      def defined_node(node)
        return reduce(:defined, visit(node[:value])) unless node[:rparen_loc]

        emit(:defined, closed(visit(node[:value]), node[:rparen_loc]))
      end

      def match_write_node(node) = visit(node[:call])

      def and_node(node)
        operator = @scanner.slice(@scanner.token_at(node[:operator_loc])).to_sym
        reduce(:binary, visit(node[:left]), operator, visit(node[:right]))
      end
      alias or_node and_node

      def range_node(node)
        left = closed(visit(node[:left]), node[:operator_loc])
        reduce(node[:flags].anybits?(EXCLUDE_END) ? :dot3 : :dot2, left, visit(node[:right]))
      end
      alias flip_flop_node range_node
    end
  end
end
