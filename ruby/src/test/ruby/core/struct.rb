def failure
  yield
  :nothing_raised
rescue => e
  "#{e.class}: #{e.message}"
end

Point = Struct.new(:x, :y) do
  def norm = x.abs + y.abs
end
point = Point.new(1, -2)
p point, point.norm, Point.new(1), Point.new(y: 0.5), Point["a", []], Point.members, point.instance_variables
point.x = "wide"
point[:y] += 1
p point.to_a, point.to_h, point[-1], point.values_at(0..2), point.each_pair.to_a, point.dup == point, Point.new(3, 4)
p Point.new(1, 2).eql?(Point.new(1, 2.0)), {Point.new(1, 2) => :found}[Point.new(1, 2)], (point in {y: -1})
p failure { Point.new(1, 2, 3) }, failure { Point.new(z: 1) }, failure { point[2] }, failure { point[:z] }
p failure { Struct.new(:a, :a) }, failure { point.dup.freeze.x = 1 }, Struct.new(:a?, keyword_init: true).new(a?: 1)
point.x = point
p point

Length = Data.define(:amount, :unit) do
  def initialize(amount:, unit: :m) = super
end
length = Length.new(3)
p length, length.frozen?, length.dup.frozen?, length.with(unit: :ft), length.to_h, length == Length[amount: 3]
p (length in [3, :m]), Data.define.new, Length.respond_to?(:define), Data.respond_to?(:new)
Pair = Data.define(:a, :b)
p failure { Pair.new(1) }, failure { Pair.new(1, 2, 3) }, failure { Pair.new(a: 1, b: 2, c: 3) }
