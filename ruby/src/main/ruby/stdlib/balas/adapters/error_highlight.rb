# error_highlight asks CRuby's machine for the node that a line of a backtrace stands at. It finds this one first.

require "balas/syntax"

module ErrorHighlight
  module RubyVM
    module AbstractSyntaxTree
      # Every node here is Prism's, and none is of this class.
      class Node; end

      def self.of(location, **)
        path = location.absolute_path
        Balas::Syntax.node_at(location, File.read(path, mode: "rb:UTF-8")) if path && File.file?(path)
      end
    end
  end

  # It keeps its settings for each Ractor, and here there is only ever one.
  module Ractor
    def self.current = @current ||= {}
  end

  private_constant :RubyVM, :Ractor
end
