# Action View asks CRuby's machine where in a compiled template an error lies.

ActionView::Template.prepend(Module.new do
  def spot(location)
    require "balas/syntax"
    node = Balas::Syntax.node_at(location, compiled_source, offset)
    ErrorHighlight.spot(node) if node
  end
end) if ActionView::Template.method_defined?(:spot)
