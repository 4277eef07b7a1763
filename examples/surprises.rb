# A program that gives the JIT a few surprises. Run it with --jit-report=report.html.
PI = 3.14
Circle = Struct.new(:radius) do
  def area = PI * radius * radius
end

class Square
  def initialize(side)
    @side = side
  end

  def area = @side * @side
end

def total_area(shapes)
  total = 0.0
  shapes.each { |shape| total += shape.area }
  total
end

def checksum(count)
  sum = 1
  count.times { |i| sum = (sum * 31 + [i, 1000].min) % 1_000_003 }
  sum
end

def twice(number) = number * 2

circles = Array.new(500) { |i| Circle.new(i * 0.5) }
5_000.times { total_area(circles) }

$VERBOSE = nil
PI = 3.14159
5_000.times { total_area(circles) }

mixed = circles + Array.new(500) { |i| Square.new(i * 0.5) }
5_000.times { total_area(mixed) }
puts total_area(mixed).round

3_000.times { checksum(2_000) }
puts checksum(2_000)

500_000.times { |i| twice(i) }
puts twice(1.25)
