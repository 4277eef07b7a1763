class Box
  attr_accessor :value

  def initialize(value) = @value = value
  def +(other) = Box.new(value + other.value)
end
Pair = Struct.new(:a, :b)
Named = Struct.new(:a, :b, keyword_init: true)
Point = Data.define(:x, :y)

def accumulate(first, count, step)
  sum = start = Box.new(first)
  count.times { sum += Box.new(step) }
  sum.value += 1
  [sum.value, start.value, sum.equal?(start)]
end

def last_two(count, limit)
  i = 0
  while i < count
    previous = latest ||= nil
    latest = Box.new([i, i * 0.5])
    previous = latest if i == 3
    return binding.then { |b| %i[previous latest].map { b.local_variable_get(it) } } if i == limit

    i += 1
  end
end

def sometimes(kept, n)
  box = Box.new(n)
  kept << box if n % 100 == 0
  box.value += 1
  box.value
end

def chain(count)
  list = nil
  count.times { list = Box.new(list) }
  list.value.value = list
  list.value.value.equal?(list)
end

def closure(kept, n)
  total = n
  add = -> { total += 1 }
  kept << add if n % 500 == 0
  total += 2
  add.call
end

def records(a) = [Pair.new(a), Pair.new(a, 2), Named.new(b: a), Point.new(a, 1), Point.new(y: a, x: 2)]

kept = []
p(1500.times.sum { |i| accumulate(i, i % 3, 2)[0] + sometimes(kept, i) + records(i).size + (chain(3) && last_two(6, -1)).to_i })
p accumulate(1, 0, 2), accumulate(1, 2, 2**62), accumulate(0.5, 3, 1), kept.sum(&:value)
[0, 2, 3].each { |limit| last_two(6, limit).then { |a, b| p [a&.value, b.value, a.equal?(b)] } }
kept.clear
p(1500.times.sum { closure(kept, it) }, kept.map(&:call))
p records(1), records("text"), records(1.5).map(&:frozen?)
Pair.define_method(:initialize) { |*| super(7, 8) }
p records(1).first
