# frozen_string_literal: true

module Kernel
  def tap
    yield self
    self
  end

  def then
    return Primitive.enumerator(self, :then) { 1 } unless defined?(yield)

    yield self
  end
  alias yield_self then
end
