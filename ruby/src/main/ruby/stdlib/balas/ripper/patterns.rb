module Balas
  module Syntax
    # Pattern matching.
    class Replay
      private

      def case_match_node(node) = choice(:in, node) { [guarded(it[:pattern]), consequence(it, it[:then_loc])] }

      def match_predicate_node(node) = reduce(:case, visit(node[:value]), reduce(:in, pattern(node[:pattern]), nil, nil))
      alias match_required_node match_predicate_node

      def guarded(node)
        return pattern(node) unless node[:type] == :if_node || node[:type] == :unless_node

        value = pattern(node[:statements][:body].first)
        reduce(node[:type] == :if_node ? :if_mod : :unless_mod, visit(node[:predicate]), value)
      end

      def pattern(node)
        case node[:type]
        when :parentheses_node then closed(pattern(node[:body]), node[:closing_loc])
        when :local_variable_target_node then emit(:var_field, take(node[:location]))
        when :constant_read_node then emit(:var_ref, take(node[:location]))
        else visit(node)
        end
      end

      def patterns(nodes) = (nodes.map { pattern(it) } unless nodes.empty?)

      def alternation_pattern_node(node) = reduce(:binary, pattern(node[:left]), :|, pattern(node[:right]))
      def capture_pattern_node(node) = reduce(:binary, pattern(node[:value]), :"=>", pattern(node[:target]))
      def pinned_variable_node(node) = emit(:var_ref, take(node[:variable][:location]))
      def pinned_expression_node(node) = emit(:begin, closed(visit(node[:expression]), node[:rparen_loc]))

      def rest_pattern(node)
        return unless node && node[:type] == :splat_node

        take(node[:operator_loc])
        node[:expression] ? pattern(node[:expression]) : reduce(:var_field, nil)
      end

      def structure(event, node)
        parts = [node[:constant]&.then { pattern(it) }, *yield]
        node[:closing_loc] ? emit(event, *closed(parts, node[:closing_loc])) : reduce(event, *parts)
      end

      def array_pattern_node(node)
        structure(:aryptn, node) { [patterns(node[:requireds]), rest_pattern(node[:rest]), patterns(node[:posts])] }
      end

      def find_pattern_node(node)
        structure(:fndptn, node) { [rest_pattern(node[:left]), patterns(node[:requireds]), rest_pattern(node[:right])] }
      end

      def hash_pattern_node(node)
        structure(:hshptn, node) do
          pairs = node[:elements].map { [pattern_key(it[:key]), pattern(it[:value])] }
          [pairs.empty? && !node[:rest] ? nil : pairs, other_keys(node[:rest])]
        end
      end

      def pattern_key(node) = node[:opening_loc] ? quoted(node, :string_content, :string_add).first : visit(node)

      def other_keys(node)
        return unless node
        return emit(:var_field, visit(node)) if node[:type] == :no_keywords_parameter_node

        past(node[:operator_loc]) { visit(node[:value]) }
      end
    end
  end
end
