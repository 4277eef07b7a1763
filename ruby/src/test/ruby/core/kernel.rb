def failure
  yield
rescue StandardError => e
  puts "#{e.class}: #{e.message.gsub(/0x\h+/, '0x')}"
end

class Point
  def initialize(x, y) = (@x, @y = x, y)
  def initialize_copy(_) = @copied = true
  def respond_to_missing?(name, _) = name == :ghost
  def method_missing(name, *) = name == :ghost ? :boo : super
end

point = Point.new(1, "a")
puts point.inspect.sub(/0x\h+/, "0x")
point.instance_variable_set("@me", point)
puts point.inspect.gsub(/0x\h+/, "0x")
point.remove_instance_variable(:@me)
p point.instance_variables, point.dup.instance_variables, point.instance_variable_get(:@none)
failure { point.instance_variable_get(:x) }
failure { point.remove_instance_variable(:@me) }

def point.own = 1
point.freeze
p [point.clone.frozen?, point.clone(freeze: false).frozen?, point.dup.frozen?]
p point.clone.singleton_methods, point.dup.singleton_methods
failure { 1.clone(freeze: false) }
p [point.respond_to?(:ghost), point.method(:ghost).call, point.respond_to?(:puts), point.respond_to?(:puts, true)]
failure { Point.new(1, 2).other }
p [point.object_id == point.__id__, point.object_id == point.dup.object_id, 3.object_id]

p catch(:outer) { catch(:inner) { throw :outer, 1 }; 2 }
p(catch { |tag| throw tag })
failure { throw :nowhere }
p Array(nil), Array([1]), Array(1), Hash([]), String(:a)
failure { Hash(1) }
p 1.tap { p it }.then { it + 1 }
p point.instance_eval { @x }, point.instance_eval("@y"), point.instance_exec(2) { |n| @x + n }
p [nil.to_a, nil.to_s, nil.to_h, nil & 1, nil | 1, true ^ 1, false | nil, true & 2]

trace_var(:$watched) { |value| p [:set, value] }
$watched = 1
p untrace_var(:$watched).size
$watched = 2
p self

# Gems replace a warn that does not seem to know categories.
p Kernel.instance_method(:warn).parameters
