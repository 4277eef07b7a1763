module Balas
  module Syntax
    # Variables and constants, read and written.
    class Replay
      private

      def variable(node) = reduce(:var_ref, take(node[:location]))
      def variable_field(node) = reduce(:var_field, take(node[:location]))
      def it_local_variable_read_node(node) = reduce(:vcall, take(node[:location]))
      def back_reference_read_node(node) = take(node[:location])
      alias numbered_reference_read_node back_reference_read_node

      %i[nil true false self source_file source_line source_encoding].each do |keyword|
        alias_method :"#{keyword}_node", :variable
      end

      def assign(field, node) = reduce(:assign, field, assigned_value(node[:value]))

      def operation(node) = [take(node[:operator_loc] || node[:binary_operator_loc]), visit(node[:value])]

      # The event for anything but a plain variable comes only after the value.
      def operate_on(event, parts, node)
        rest = operation(node)
        emit(:opassign, reduce(event, *parts), *rest)
      end

      def self.operator_writes(kind, &) = %i[and or operator].each { define_method(:"#{kind}_#{it}_write_node", &) }

      %i[local_variable instance_variable class_variable global_variable constant].each do |kind|
        alias_method :"#{kind}_read_node", :variable
        alias_method :"#{kind}_target_node", :variable_field
        define_method(:"#{kind}_write_node") { assign(variable_field(it), it) }
        operator_writes(kind) { |node| reduce(:opassign, variable_field(node), *operation(node)) }
      end

      operator_writes(:constant_path) { |node| operate_on(path_field(node[:target]), path_parts(node[:target]), node) }
      operator_writes(:call) { |node| operate_on(:field, message_parts(node), node) }
      operator_writes(:index) { |node| operate_on(:aref_field, index_parts(node, arguments_of(node)), node) }

      def path_parts(node) = node[:parent] ? [visit(node[:parent]), take(node[:name_loc])] : [take(node[:name_loc])]
      def path_field(node) = node[:parent] ? :const_path_field : :top_const_field

      def constant_path_node(node) = reduce(node[:parent] ? :const_path_ref : :top_const_ref, *path_parts(node))
      def constant_path_target_node(node) = reduce(path_field(node), *path_parts(node))
      def constant_path_write_node(node) = assign(constant_path_target_node(node[:target]), node)

      def call_target_node(node) = reduce(:field, *message_parts(node))
      def index_target_node(node) = reduce(:aref_field, *index_parts(node, arguments_of(node)))

      def multi_write_node(node) = reduce(:massign, multi_target_node(node), assigned_value(node[:value]))

      def multi_target_node(node)
        list = targets(node) { visit(it) }
        return list unless node[:lparen_loc]

        reduce(:mlhs_paren, closed(list, node[:rparen_loc]))
      end

      # The block gives each target's value.
      def targets(node, &target)
        list = gather(:mlhs_new, :mlhs_add, node[:lefts], &target)
        rest = node[:rest]
        if rest && rest[:type] == :splat_node
          take(rest[:operator_loc])
          value = rest[:expression]&.then(&target)
          list = reduce(:mlhs_add_star, node[:lefts].empty? ? reduce(:mlhs_new) : list, value)
        end
        node[:rights].empty? ? list : reduce(:mlhs_add_post, list, gather(:mlhs_new, :mlhs_add, node[:rights], &target))
      end

      def assigned_value(node)
        if node[:type] == :rescue_modifier_node && bare_list?(node[:expression])
          reduce(:rescue_mod, assigned_value(node[:expression]), visit(node[:rescue_expression]))
        else
          bare_list?(node) ? values(node[:elements]) : visit(node)
        end
      end

      def bare_list?(node) = node[:type] == :array_node && !node[:opening_loc]

      # Values with commas between them and no brackets around them.
      def values(nodes)
        *leading, last = nodes
        list = argument_list(leading) unless leading.empty?
        splat = last[:type] == :splat_node
        value = visit(splat ? last[:expression] : last)
        start = leading.empty? ? reduce(:mrhs_new) : reduce(:mrhs_new_from_args, list)
        reduce(splat ? :mrhs_add_star : :mrhs_add, start, value)
      end
    end
  end
end
