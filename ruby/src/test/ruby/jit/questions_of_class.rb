class Text < String; end
class Table < Hash; end
class Quiet; end

class Ghost
  def respond_to_missing?(name, _ = false) = name == :size
end

def kind(value)
  case value
  when String then :string
  when Array then :array
  when Hash then :hash
  when Range then :range
  when Class then :class
  when Module then :module
  else :other
  end
end

def sized?(value) = value.respond_to?(:size)
def missing(hash) = hash[:absent]
def repeat = Array.new(60) { yield }.uniq

values = ["a", Text.new, [], {}, Table.new, 1..2, String, Kernel, :a, 1, 1.5, nil, Quiet.new]
p repeat { values.map { kind(it) } }

few = ["a", Quiet.new, Ghost.new, 1, nil]
p repeat { few.map { sized?(it) } }
Quiet.define_method(:size) { 0 }
p repeat { few.map { sized?(it) } }

p repeat { [missing({}), missing(Hash.new(1)), missing(Table.new)] }
Table.define_method(:default) { |_| 2 }
p repeat { [missing({}), missing(Table.new)] }
Hash.prepend(Module.new { def default(*) = 3 })
p repeat { [missing({}), missing(Hash.new(1))] }
