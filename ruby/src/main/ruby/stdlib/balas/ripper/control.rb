module Balas
  module Syntax
    # Conditions, loops, jumps and exceptions.
    class Replay
      private

      def modifier?(node, keyword) = node[:location] >> 32 != keyword >> 32

      def modified(event, node)
        statement = visit(node[:statements][:body].first)
        reduce(event, visit(node[:predicate]), statement)
      end

      # The statements that follow a clause's head, which ends in a terminator, a `then` or both.
      def consequence(node, keyword = node[:then_keyword_loc])
        skip_terminator
        after(keyword, node[:statements])
      end

      def loop_body(node)
        node[:do_keyword_loc] ? take(node[:do_keyword_loc]) : skip_terminator
        statements(node[:statements])
      end

      def if_node(node)
        return ternary(node) unless node[:if_keyword_loc]
        return modified(:if_mod, node) if modifier?(node, node[:if_keyword_loc])

        emit(:if, *closed(branches(node), node[:end_keyword_loc]))
      end

      def branches(node)
        following = node[:subsequent] || node[:else_clause]
        parts = [visit(node[:predicate]), consequence(node)]
        parts << (following && following[:type] == :if_node ? reduce(:elsif, *branches(following)) : visit(following))
      end

      def ternary(node)
        arms = [node[:statements], node[:subsequent][:statements]]
        reduce(:ifop, visit(node[:predicate]), *arms.map { visit(it[:body].first) })
      end

      def unless_node(node)
        return modified(:unless_mod, node) if modifier?(node, node[:keyword_loc])

        emit(:unless, *closed(branches(node), node[:end_keyword_loc]))
      end

      def else_node(node) = emit(:else, after(node[:else_keyword_loc], node[:statements]))

      def conditional_loop(event, node)
        return modified(:"#{event}_mod", node) if modifier?(node, node[:keyword_loc])

        emit(event, visit(node[:predicate]), closed(loop_body(node), node[:closing_loc]))
      end

      def while_node(node) = conditional_loop(:while, node)
      def until_node(node) = conditional_loop(:until, node)

      def for_node(node)
        emit(:for, visit(node[:index]), visit(node[:collection]), closed(loop_body(node), node[:end_keyword_loc]))
      end

      def case_node(node) = choice(:when, node) { [argument_list(it[:conditions]), consequence(it)] }

      # Each clause holds the next, so their events come last first. The block gives a clause's head and body.
      def choice(event, node, &clause)
        take(node[:case_keyword_loc])
        subject = visit(node[:predicate])
        clauses = node[:conditions].map(&clause)
        chain = clauses.reverse.reduce(visit(node[:else_clause])) { |rest, parts| emit(event, *parts, rest) }
        emit(:case, subject, closed(chain, node[:end_keyword_loc]))
      end

      def jump(event, node)
        take(node[:keyword_loc])
        reduce(event, node[:arguments] ? arguments(arguments_of(node)) : reduce(:args_new))
      end

      def break_node(node) = jump(:break, node)
      def next_node(node) = jump(:next, node)
      def return_node(node) = node[:arguments] ? jump(:return, node) : past(node[:location]) { reduce(:return0) }
      def redo_node(node) = past(node[:location]) { emit(:redo) }
      def retry_node(node) = past(node[:location]) { emit(:retry) }

      def rescue_node(node)
        take(node[:keyword_loc])
        classes = node[:exceptions]
        list =
          if classes.size == 1 && classes[0][:type] != :splat_node then [visit(classes[0])]
          elsif !classes.empty? then values(classes)
          end
        emit(:rescue, list, visit(node[:reference]), consequence(node), visit(node[:subsequent]))
      end

      def ensure_node(node) = emit(:ensure, after(node[:ensure_keyword_loc], node[:statements]))
      def rescue_modifier_node(node) = reduce(:rescue_mod, visit(node[:expression]), visit(node[:rescue_expression]))
    end
  end
end
