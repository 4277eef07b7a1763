require_relative "fixtures/show"

LEVEL = :top

module Outer
  LEVEL = :outer
  SECRET = 1
  private_constant :SECRET

  class Parent
    LEVEL = :parent
    INHERITED = :inherited
    @@count = 0
    @own = :parent

    def self.count = @@count += 1
    def self.reset = @@count = 0
    def self.own = @own
    def absent = @@absent
    def lazy = @@lazy ||= :set
  end

  class Inner < Parent
    def self.seen = [LEVEL, INHERITED, ::LEVEL, self::LEVEL, SECRET, Module.nesting]
    def self.const_missing(name) = [:missing, name]
    def self.unknown = UNKNOWN
    def shared = @@count
  end
end

class Outer::Inner
  def self.compact = [LEVEL, Module.nesting]
end

alias $other $original

def matching(text) = text =~ /b(c)(x)?/ && [$~[0], $`, $', $&, $+, $1, $2, $9]

show { [Outer::Inner.seen, Outer::Inner.compact, Outer::Inner.unknown, Outer::Inner::ALSO] }
show { Outer::SECRET }
show { Outer::String }
show { Outer::Parent::String }
show { 1::A }
show { [Outer::Parent, Outer, Object].map { it::LEVEL } }
show { m = Module.new; Array.new(3) { |i| m.const_set(:A, i); m::A.tap { m.send(:remove_const, :A) } } }
show { Outer::Parent.reset; [Outer::Parent.count, Outer::Inner.count, Outer::Inner.new.shared, Outer::Inner.new.lazy] }
show { [Outer::Parent.own, Outer::Inner.own, @unset, $unset] }
show { Outer::Parent.new.absent }
show { eval("@@top") }
show { $original = 1; $other += 1; [$original, $other] }
show { "z" =~ /z/; [matching("abcd"), matching("q"), $&] }
show { ["a"].each { it =~ /a/ }; [$&, Thread.new { $~ }.value] }
show { $~ = 1 }
show { $_ = "line"; [$_, Fiber.new { $_ }.resume] }
show { $: = [] }
show { later = 1 if false; [later, binding.local_variables] }
show { a = 1; eval("a += 1; b = 5"); [a, defined?(b), eval("[self, __method__, __LINE__]")] }
show { scope = binding; scope.eval("fresh = 1"); [scope.eval("fresh"), binding.local_variable_defined?(:fresh)] }
