class Numbers
  include Enumerable
  def initialize(*numbers) = @numbers = numbers
  def each(&) = @numbers.each(&)
end

class Uneven
  include Enumerable
  def each
    yield
    yield 1
    yield 2, 3
    yield [4, 5]
  end
end

def attempt
  p yield
rescue => e
  p e
end

[Numbers.new(3, 1, 4, 2), 1..4, Numbers.new].each do |all|
  p [all.to_a, all.map { it * 2 }, all.select(&:even?), all.reject(&:even?), all.filter_map { it * it if it.odd? }]
  p [all.first, all.first(2), all.take_while { it < 4 }, all.drop(1), all.drop_while(&:odd?), all.flat_map { [it, [it]] }]
  p [all.find(&:even?), all.find(-> { :none }) { false }, all.find_index(4), all.include?(2), all.count, all.count(&:odd?)]
  p [all.all?(Integer), all.any? { it > 3 }, all.none?, all.one?(1..1), all.partition(&:odd?), all.group_by(&:odd?)]
  p [all.inject(:+), all.inject(10) { |a, b| a - b }, all.inject(2, :*), all.sum, all.sum(0.5) { it * 2 }, all.tally]
  p [all.sort, all.sort_by { -it }, all.min, all.max(2), all.minmax, all.min_by { -it }, all.max_by(2) { -it }, all.minmax_by { -it }]
  p [all.each_slice(3).to_a, all.each_cons(3).to_a, all.each_with_index.to_a, all.cycle.first(6), all.reverse_each.to_a]
  p [all.zip([7], 1..), all.to_h { [it, it.to_s] }, all.uniq(&:odd?), all.each_with_object([]) { |n, list| list << -n }]
  p [all.chunk(&:odd?).to_a, all.slice_when { |a, b| b < a }.to_a, all.slice_before(4).to_a, all.slice_after(&:even?).to_a]
end

uneven = Uneven.new
p uneven.to_a, uneven.map { |a| a }, uneven.map { |a, b| b }, uneven.select { |a| Array === a }, uneven.compact
p uneven.each_entry.to_a, uneven.count { |a| a == 2 }, uneven.first(3)
p({ a: 1 }.map(&->(key, value) { [value, key] }))
p Numbers.new(*[0.1] * 10).sum, Numbers.new(1e100, 1, -1e100).sum, Numbers.new("a", "b").sum("")
p %w[ab c].each.grep(/a(.)/) { $1 }, Numbers.new(1, "a").grep_v(String)
p [(1..10).each_slice(3).size, (1..10).each_cons(3).size, (1..2).cycle.size, uneven.map.size]

attempt { Numbers.new(1, "a").max }
attempt { uneven.first(-1) }
attempt { uneven.each_slice(0) }
attempt { Numbers.new(1).to_h }
attempt { uneven.zip(1) }
attempt { uneven.chunk { :_other }.to_a }
