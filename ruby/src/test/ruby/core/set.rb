def failure
  yield
  :nothing_raised
rescue => e
  "#{e.class}: #{e.message}"
end

s = Set[1, 2, 3]
p s, Set.new(1..3) { _1 % 2 }, [1, 1].to_set, s.include?(2), s.add?(3), s.dup.add?(4), s.dup.delete?(9), s.instance_variables
p s | [4], s & [3, 2, 9], s - [1], s ^ [3, 4], s <= s, s < s, s <=> Set[1], s <=> Set[9], s.disjoint?([4])
p s == Set[3, 2, 1], s.hash == Set[3, 2, 1].hash, s.join("-"), Set[s, Set[Set[4]]].flatten, s.classify(&:odd?)
p s.dup.select!(&:odd?), s.dup.reject! { false }, s.dup.map! { _1 / 2 }, Set[1, 2, 4, 5, 9].divide { |a, b| (a - b).abs == 1 }
p failure { s.each { s << 9 } }, failure { s.dup.freeze << 1 }, failure { Set.new(1) }, failure { s.subset?([1]) }

class Lowercase < Set
  def add(word) = super(word.downcase)
end
p Lowercase.new(%w[A a B]) | ["C"]

s << s
p s
