class Meters < Numeric
  attr_reader :value

  def initialize(value) = @value = value
  def coerce(other) = [Meters.new(other), self]
  def -(other) = Meters.new(value - other.value)
  def <=>(other) = value <=> (other.is_a?(Meters) ? other.value : other)
  def to_f = value.to_f
  def inspect = "#{value}m"
end

short = Meters.new(-2.5)
p [10 - short, -short, short.abs, short.floor, short.negative?, short.nonzero?, 1 < short, short.polar]
p [short.between?(-3, 0), short.clamp(0, 1), short.clamp(..0), short == -2.5, short.dup.equal?(short)]
begin
  def short.long? = false
rescue TypeError => e
  puts e.message
end
begin
  short > "far"
rescue ArgumentError => e
  puts e.message
end
