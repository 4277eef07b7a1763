require_relative "fixtures/show"

module Loud
  def greet(*, **) = super.upcase
end

class Base
  def greet(name = "you", mark: ".") = "hello #{name}#{mark}"
  def echo(*list, **table) = [list, table, block_given? ? yield : nil]
  def self.build = :base
  def compare(other) = other.guarded
  def reveal = [hidden, self.hidden]

  protected def guarded = :guarded
  private def hidden = :hidden
end

class Child < Base
  prepend Loud

  def greet(name = "child", mark: "!")
    name += "?"
    super
  end

  def echo(a, *b, c, k: 1, **rest) = [super, super(), super(a, &nil), [0].map { super(it) { :own } }]
  def lonely = super
  def asks = defined?(super)
  define_method(:reveal) { super() + [:defined] }
  define_method(:implicit) { super }
  alias salute greet
  undef compare

  class << self
    def build = [super, :child]
  end
end

class Ghost
  def method_missing(name, *arguments, &block) = name.start_with?("get") ? [name, arguments, block&.call] : super
  def respond_to_missing?(name, _) = name.start_with?("get")
end

class Vector
  %i[+ - * / % ** & | ^ << >> < <= > >= <=> == === =~ []].each { |name| define_method(name) { |_| name } }
  def -@ = :negated
  def +@ = :plus
  def ~ = :inverted
  def ! = :not
  def call(*) = :called
end

def through_singleton(object)
  class << object
    return :inside
  end
  :outside
end

show { [Child.new.greet, Child.new.greet("a", mark: ""), Child.build, Child.new.reveal] }
show { Child.new.echo(1, 2, 3, z: 4) { :given } }
show { Child.new.lonely }
show { Child.new.implicit }
show { [Child.new.asks, Base.new.compare(Child.new), Child.new.respond_to?(:compare)] }
show { Base.new.hidden }
show { Base.new.guarded }
show { unknown_word }
show { [Ghost.new.get_it(1) { 2 }, defined?(Ghost.new.get_it)] }
show { Ghost.new.other }
show { v = Vector.new; [v + 1, v - 1, v * 1, v / 1, v % 1, v**1, v & 1, v | 1, v ^ 1, v << 1, v >> 1, v[1]] }
show { v = Vector.new; [v < 1, v <= 1, v > 1, v >= 1, v <=> 1, v == 1, v != 1, v === 1, v =~ 1, v !~ 1] }
show { v = Vector.new; [-v, +v, ~v, !v, v.(), (1 if !v)] }
show { [class Base; self; end, module Loud; 1; end, class << Base; self; end, class Base; end] }
show { object = Object.new; [def object.one = 1, object.one, through_singleton(object)] }
show { type = Class.new { def outer = def inner = :inner }; [type.new.respond_to?(:inner), type.new.outer, type.new.inner] }
show { type = Class.new { def n = 1 }; item = type.new; Array.new(3) { |i| item.n.tap { type.remove_method(:n); type.define_method(:n) { i * 10 } } } }
show { Module.new { module_function; def both = 1 }.then { [it.both, it.private_instance_methods] } }
show { class Child < String; end }
show { class Loud; end }
show { module Base; end }
show { class Odd < Loud; end }
show { class << 1; end }
show { class nil::Odd; end }
show { class Base; alias a missing; end }
