def failure
  yield
  :nothing_raised
rescue => e
  "#{e.class}: #{e.message}"
end

p Array.new(2), Array.new(2, 0.5), Array.new(3) { _1 * 2 }, Array.new([1]), Array[1, :a]
p failure { Array.new(-1) }, failure { Array.new("2") }

a = [1, 2, 3, 4, 5]
p a[-1], a[5], a[1, 2], a[5, 1], a[6, 1], a[1..-2], a[(0..).step(2)], a[(4..0).step(-3)], a.values_at(0, 3..6)
p a.first(2), a.last(9), a.take_while { _1 < 3 }, a.drop(4), a.fetch(9, :none), [[1, {b: 2}]].dig(0, 1, :b)
p failure { a.fetch(5) }, failure { a[-6] = 0 }, failure { a[-9..] = [] }, failure { a.dup.freeze << 1 }

p a.index(3), a.rindex(&:even?), a.count(&:odd?), a.find(&:even?), a.rfind(&:even?), a.bsearch { _1 >= 4 }
p a.all?(Integer), a.any? { _1 > 5 }, a.none?, [nil, 1].one?, a.cycle(2).size, a.each.size
p a.select(&:odd?), a.reject(&:odd?), a.dup.delete_if(&:even?), a.dup.select! { true }, [nil, 1].compact
p a.sum, [0.1] * 10 == Array.new(10, 0.1), ([0.1] * 10).sum, [1, 2r, 0.5].sum, %w[a b].sum(""), [2**62, 2**62, 2**62].sum
p a.min, a.max(2), a.minmax, [2.5, -1.0].sort, %w[b c a].sort { |x, y| y <=> x }, failure { [1, "a"].sort }
p a.shuffle(random: Random.new(1)), a.sample(3, random: Random.new(2)), (1..40).to_a.sample(12, random: Random.new(3))

p a - [2], a & [5, 1, 1], [1, 1.0] | [1], [1, 2, 3].uniq(&:odd?), a.intersect?([9])
p [1, [2, [3]]].flatten, [1, [2, [3]]].flatten(1), a.zip(1.., [:a]), [[1, 2], [3, 4]].transpose, [[1, 2]].to_h
p [1, 2, 3].permutation(2).to_a, a.combination(4).to_a, [1, 2].repeated_combination(2).to_a, [1, 2].product([3], [4, 5])
p [1, [nil, :b]].join("-"), [1, 2] * ",", [1, 2] <=> [1, 3], [1] == [1.0], [1].eql?([1.0]), [1, "a"].hash == [1, "a"].hash

cyclic = [1]
cyclic << cyclic
p cyclic, cyclic == [1, cyclic], cyclic.hash == [1, cyclic].hash, failure { cyclic.flatten }, failure { cyclic.join }

partial = [1, 2, 3, 4]
p failure { partial.reject! { _1 == 3 ? raise("stop") : _1 == 1 } }, partial
