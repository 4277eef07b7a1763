# Sites that meet hundreds of classes share what they find, and must notice each change.
class Base
  attr_reader :count

  def initialize(count)
    @count = count
    @name = "n"
  end

  def label = @name
  def bump = @count += 1
  def extra = @extra
  def extra=(value)
    @extra = value
  end

  protected def secret = 1
end

CLASSES = Array.new(300) do |i|
  Object.const_set(:"Kind#{i}", Class.new(Base) { define_method(:label) { "own #{i}" } if i % 100 == 7 })
end

def survey(objects)
  Array.new(5) do
    [objects.map { it.label }.tally, objects.sum { it.bump }, objects.sum { it.count }, objects.map { it.extra }.tally]
  end.last
end

def build(first) = CLASSES.map { it.new(first) }

3.times { build(0) }
objects = build(0)
p survey(objects)

Kind20.define_method(:label) { "late" }
Kind21.include(Module.new { def label = "mixed" })
Kind107.remove_method(:label)
def (objects[30]).label = "alone"
p survey(objects)

# A field gets another type, and another field comes first in some classes.
3.times { build(0.5) }
objects.each_with_index { |object, i| object.instance_variable_set(:@other, 1) if i.odd? }
3.times { |turn| objects.each { it.extra = turn } }
p survey(objects + build(1.5))

Kind40.send(:private, :label)
p((survey(objects) rescue $!.message[/private method 'label'/]))
p objects.count { it.secret rescue nil }

objects[50].freeze
p((objects.each { it.bump } rescue $!.class))
