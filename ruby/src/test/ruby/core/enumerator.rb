def attempt
  p yield
rescue => e
  p e
end

counting = Enumerator.new(-> { 3 }) { |out| out << 1 << 2; p out.yield(3, 4); :done }
p counting.size, counting.next, counting.peek, counting.next, counting.next_values
counting.feed :fed
p(loop { counting.next })
attempt { counting.peek }
p counting.rewind.next
attempt { counting.dup }

def pairs(limit, step: 1) = 1.step(limit, step) { yield it, -it }
p to_enum(:pairs, 5, step: 2), to_enum(:pairs, 5, step: 2).to_a, to_enum(:pairs, 5) { it * 2 }.size
p %w[a b].map.with_index(1) { |letter, index| letter * index }, [1, 2].each.with_object(:memo).to_a

flaky = Enumerator.new { |out| out << :first; raise "broken" }
3.times { attempt { flaky.next } }

p Enumerator.produce(1) { it * 2 }.take(5), Enumerator.produce(1) { it < 3 ? it + 1 : raise(StopIteration) }.to_a
chain = [1].each + (2..3)
p chain, chain.to_a, chain.size, chain.with_index.to_a
product = Enumerator.product(1..2, %i[a b])
p product, product.to_a, product.size

seen = []
lazy = (1..).lazy.map { seen << it; it * it }.select(&:even?).take(2)
p lazy, seen, lazy.to_a, seen, lazy.next
p (1..).lazy.flat_map { [it, it] }.uniq.drop(2).zip(1..).first(2), (1..).lazy.each_slice(2).map(&:sum).first(2)
p (1..9).lazy.drop_while { it < 3 }.take_while { it < 7 }.reject(&:odd?).with_index.force, (1..9).lazy.map { it }.drop(2).size
p (1..).lazy.filter_map { it.to_s if it > 8 }.grep(/1(.)/) { $1 }.eager.first(2)

[1.step(10, 3), (1...10).step(3), 1.0.step(2.0, 0.5), (1.0...2.0) % 0.5, 10.step(by: -4, to: 1), 1.step(0)].each do |sequence|
  p [sequence, sequence.to_a, sequence.size, sequence.first, sequence.last(2)]
end
p 1.step.first(3), 1.step(10, 3) == (1..10).step(3)
p "a1b2".to_enum(:scan, /\d/).map { $~.begin(0) }, "ab".gsub(/./).with_index { |_, index| "#{$&}#{index}" }
