# frozen_string_literal: true

# CRuby writes these in Ruby too, so they have a source location and are no :c_call.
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
