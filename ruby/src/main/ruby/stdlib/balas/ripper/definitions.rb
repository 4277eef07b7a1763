module Balas
  module Syntax
    # Modules, methods, lambdas and their parameters.
    class Replay
      private

      def module_name(node) = node[:type] == :constant_read_node ? reduce(:const_ref, take(node[:location])) : visit(node)
      def module_node(node) = emit(:module, module_name(node[:constant_path]), closed(body(node[:body]), node[:end_keyword_loc]))

      def class_node(node)
        name = module_name(node[:constant_path])
        superclass = visit(node[:superclass])
        skip_terminator if node[:superclass]
        emit(:class, name, superclass, closed(body(node[:body]), node[:end_keyword_loc]))
      end

      def singleton_class_node(node)
        object = visit(node[:expression])
        skip_terminator
        emit(:sclass, object, closed(body(node[:body]), node[:end_keyword_loc]))
      end

      def def_node(node)
        owner = node[:receiver] ? [singleton(node[:receiver]), take(node[:operator_loc])] : []
        parts = [*owner, take(node[:name_loc]), signature(node)]
        event = node[:receiver] ? :defs : :def
        return emit(event, *parts, closed(body(node[:body]), node[:end_keyword_loc])) unless node[:equal_loc]

        reduce(event, *parts, reduce(:bodystmt, visit(node[:body][:body].first), nil, nil, nil))
      end

      def singleton(node)
        node[:type] == :parentheses_node ? emit(:paren, closed(visit(node[:body]), node[:closing_loc])) : visit(node)
      end

      def signature(node)
        take(node[:lparen_loc])
        list = parameters(node[:parameters])
        if node[:lparen_loc]
          list = emit(:paren, closed(list, node[:rparen_loc]))
          @scanner.state = Ripper::EXPR_BEG
        elsif !node[:equal_loc]
          skip_terminator
          @scanner.state = Ripper::EXPR_BEG | Ripper::EXPR_LABEL
        end
        list
      end

      def lambda_node(node)
        take(node[:operator_loc])
        opening, declared, closing = node[:parameters]&.values_at(:opening_loc, :parameters, :closing_loc)
        list = past(opening) { parameters(declared) }
        list = emit(:paren, closed(list, closing)) if closing
        take(node[:opening_loc])
        emit(:lambda, list, closed(block_body(node), node[:closing_loc]))
      end

      def parameters(node)
        return reduce(:params, *[nil] * 7) unless node

        groups = node.values_at(:requireds, :optionals, :rest, :posts, :keywords, :keyword_rest, :block).map do |group|
          group.is_a?(Array) ? (group.map { visit(it) } unless group.empty?) : visit(group)
        end
        complete = node[:block] || node.dig(:keyword_rest, :type) == :forwarding_parameter_node
        complete ? emit(:params, *groups) : reduce(:params, *groups)
      end

      def required_parameter_node(node) = take(node[:location])
      def optional_parameter_node(node) = [take(node[:name_loc]), visit(node[:value])]
      def required_keyword_parameter_node(node) = [take(node[:name_loc]), false]
      alias optional_keyword_parameter_node optional_parameter_node

      def marked_parameter(event, node)
        take(node[:operator_loc])
        node[:name_loc] ? emit(event, take(node[:name_loc])) : reduce(event, nil)
      end

      def rest_parameter_node(node) = marked_parameter(:rest_param, node)
      def keyword_rest_parameter_node(node) = marked_parameter(:kwrest_param, node)
      def block_parameter_node(node) = marked_parameter(:blockarg, node)
      def no_keywords_parameter_node(node) = past(node[:keyword_loc]) { emit(:nokw_param, nil) }.then { :nil }
      def forwarding_parameter_node(node) = past(node[:location]) { emit(:args_forward) }
      def implicit_rest_node(node) = past(node[:location]) { reduce(:excessed_comma) }

      def method_name(node) = node[:opening_loc] ? visit(node) : emit(:symbol_literal, take(node[:location]))
      def alias_method_node(node) = emit(:alias, method_name(node[:new_name]), method_name(node[:old_name]))
      def alias_global_variable_node(node) = emit(:var_alias, take(node[:new_name][:location]), take(node[:old_name][:location]))
      def undef_node(node) = reduce(:undef, node[:names].map { method_name(it) })
    end
  end
end
