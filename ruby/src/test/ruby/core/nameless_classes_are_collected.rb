class Parent
  def initialize = @made = true
  def made? = @made
end

def use(type) = type.new.made?

Thread.new { 100.times { use(Class.new(Parent)) } }.join
kept = Class.new(Parent)
use(kept)
GC.start
# CRuby's scan of the stack, and compiled code, may each hold on to a few.
p Parent.subclasses.size < 30, Parent.subclasses.include?(kept), use(kept), use(Parent)
