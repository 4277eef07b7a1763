# Draws the Mandelbrot set. The JIT inlines Point's methods and keeps the floats unboxed.
class Point
  attr_reader :x, :y

  def initialize(x, y)
    @x = x
    @y = y
  end

  def +(other) = Point.new(x + other.x, y + other.y)

  def squared = Point.new(x * x - y * y, 2 * x * y)

  def escaped? = x * x + y * y > 4
end

SHADES = " .:-=+*%"

def shade(start)
  point = start
  5_000.times do |step|
    return SHADES[step / 2] || "#" if point.escaped?

    point = point.squared + start
  end
  "@"
end

(-11..11).each do |row|
  puts (0..71).map { |column| shade(Point.new(column / 26.0 - 2.1, row / 10.0)) }.join.rstrip
end
