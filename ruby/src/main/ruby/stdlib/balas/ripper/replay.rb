require "balas/ripper/assignments"
require "balas/ripper/calls"
require "balas/ripper/control"
require "balas/ripper/definitions"
require "balas/ripper/literals"
require "balas/ripper/patterns"

module Balas
  module Syntax
    # Sends a Ripper the parser events of a tree. A method that is named as a type of node replays such a node.
    #
    # Tools such as YARD tell where a construct ends by which tokens they have had when its event comes. So an event
    # that CRuby's grammar can send only once it has seen the next token goes by `reduce`, and any other by `emit`.
    class Replay
      def initialize(ripper, scanner)
        @ripper = ripper
        @scanner = scanner
      end

      def program(node)
        list = statements(node[:statements])
        @scanner.scan_rest
        emit(:program, list)
      end

      private

      def visit(node) = node && __send__(node[:type], node)
      def emit(event, *values) = @ripper.__send__(Scanner::HANDLERS[event], *values)

      def reduce(event, *values)
        @scanner.peek
        emit(event, *values)
      end

      def take(span) = span && @scanner.take(span)

      # The value, once the token that closes it has been taken.
      def closed(value, span)
        take(span)
        value
      end

      # The block's value, once the token before it has been taken.
      def past(span)
        take(span)
        yield
      end

      def next?(*events) = events.include?(@scanner.peek&.event)
      def skip(*events) = next?(*events) && (@scanner.shift || true)
      def skip_terminator = skip(:nl, :semicolon)

      def statements(node)
        nodes = node ? node[:body] : []
        list = add_statement(emit(:stmts_new), emit(:void_stmt)) if (void = next?(:nl, :semicolon) || nodes.empty?)
        nodes.each_with_index do |statement, index|
          value = visit(statement)
          list = add_statement(index.zero? && !void ? reduce(:stmts_new) : list, value)
        end
        nil while skip_terminator
        list
      end

      def add_statement(list, value) = reduce(:stmts_add, list, value)

      # Statements, with any clauses for exceptions.
      def body(node)
        return emit(:bodystmt, statements(node), nil, nil, nil) unless node && node[:type] == :begin_node

        main = statements(node[:statements])
        rescued = visit(node[:rescue_clause])
        otherwise = node[:else_clause]&.then { after(it[:else_keyword_loc], it[:statements]) }
        emit(:bodystmt, main, rescued, otherwise, visit(node[:ensure_clause]))
      end

      # The statements that follow a token.
      def after(span, node) = past(span) { statements(node) }

      # A list that starts with one event and grows by another, which are sent once the first item is there.
      def gather(start, add, items)
        list = nil
        items.each_with_index do |item, index|
          value = yield(item)
          list = reduce(add, index.zero? ? reduce(start) : list, value)
        end
        list
      end

      def parentheses_node(node) = emit(:paren, closed(after(node[:opening_loc], node[:body]), node[:closing_loc]))
      def begin_node(node) = emit(:begin, closed(past(node[:begin_keyword_loc]) { body(node) }, node[:end_keyword_loc]))
      def pre_execution_node(node) = emit(:BEGIN, closed(after(node[:opening_loc], node[:statements]), node[:closing_loc]))
      def post_execution_node(node) = emit(:END, closed(after(node[:opening_loc], node[:statements]), node[:closing_loc]))
      def shareable_constant_node(node) = visit(node[:write])
      def implicit_node(_) = nil
    end
  end
end
