def failure
  yield
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end

module Loud
  def self.prepended(base) = p([:prepended, base])
  def speak = super.upcase
end

class Animal
  LEGS = 4
  @@count = 0
  def self.inherited(subclass) = p([:inherited, subclass.name])
  def speak = "hm"
  attr_accessor :name

  private

  attr_reader :secret
  define_method(:hidden) { |a, b = 1| a + b }
end

class Dog < Animal
  prepend Loud
  public :hidden
end

p Dog.ancestors.first(3), Dog.new.speak, Dog.new.hidden(1), Animal.subclasses
Animal.class_eval { remove_method :hidden; private def hidden(*) = :replaced }
p Dog.new.hidden
p Animal.instance_methods(false).sort, Animal.private_instance_methods(false).sort
p [Dog < Animal, Animal < Dog, Dog <=> Loud, Dog < Comparable, Dog.include?(Loud)]
failure { Loud.include(Loud) }
failure { Dog.include(Animal) }

p Object.const_get("Dog::LEGS"), Dog.const_defined?(:LEGS, false), Dog.constants
Animal.private_constant :LEGS
failure { Animal::LEGS }
failure { Animal.const_get(:legs) }
failure { Dog.const_get(:TAIL) }
p Animal.send(:remove_const, :LEGS), Dog.class_variables, Dog.class_variable_get(:@@count)

outer = Module.new { const_set(:Inner, Class.new) }
p outer.name, outer.set_temporary_name("scratch")::Inner.name
Outer = outer
p outer::Inner.name

module Tools
  module_function

  def twice(n) = 2 * n
end
p Tools.twice(2), Tools.private_instance_methods, Tools.dup.twice(3)

cat = Class.new(Animal) { undef_method :speak }
p cat.undefined_instance_methods, cat.method_defined?(:speak), cat.singleton_class.attached_object == cat
failure { Dog.freeze.attr_reader :late }

stamp = Module.new { def trail = [:stamp, *super] }
parent = Class.new { prepend stamp; def trail = [:parent] }
p Class.new(parent) { prepend stamp; def trail = [:child, *super] }.new.trail
