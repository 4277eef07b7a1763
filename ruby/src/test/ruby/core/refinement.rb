class Box
  def label = "box"
end

module Fancy
  refine Box do
    def label = "fancy #{super}"
    def twice = label * 2
  end

  refine Integer do
    def +(other) = 42
    def double = self * 2
  end

  refine(Enumerable) { def second = first(2).last }
end

module Fancier
  refine(Box) { def label = "very #{super}" }
end

def before = Box.new.label
p Fancy.refinements, Fancy.refinements.map(&:target)

module Inside
  using Fancy
  p Box.new.label, Box.new.twice, 1 + 1, [1, 2].second, [1, 2].map(&:double), 3.send(:double)
  using Fancier
  p Box.new.label, Module.used_modules
  def self.later = Box.new.label
end

p before, Inside.later, Box.new.label, 1 + 1, Box.new.respond_to?(:twice)

using Fancier
p before, Box.new.label, eval("Box.new.label")
