def failure
  yield
  :nothing_raised
rescue => e
  "#{e.class}: #{e.message}"
end

h = {a: 1, "b" => 2, 3 => nil}
p h, {"a b": 1, a?: 2, "a=": 3, "+": 4}, Hash[[[1, 2]]], Hash[1, 2], h.keys, h.values, h.to_a, h.flatten, h.invert
p h[:a], h[:z], h.fetch(:z) { _1 }, h.key(2), h.assoc("b"), h.values_at(:a, :z), h.keys[1].frozen?, [:a].map(&h)
p failure { h.fetch(:z) }, failure { h.each { h[:new] = 1 } }, failure { h.dup.freeze.delete(:a) }

p h.select { |_, v| v }, h.reject { |_, v| v }, h.compact, h.slice(:a, :z), h.except(:a), h.any? { |_, v| v == 2 }
p h.merge({a: 5}) { |_, old, new| old + new }, h.transform_values(&:to_s), h.to_h { |k, v| [v, k] }
p h.transform_keys({a: :z}, &:to_s), {1 => :a, 2 => :b}.transform_keys!(&:succ)
p h == h.to_a.reverse.to_h, h.hash == h.to_a.reverse.to_h.hash, {a: 1} < h, {1 => 1}.eql?({1 => 1.0})

squares = Hash.new { |hash, n| hash[n] = n * n }
p squares[3], squares, squares.merge({}).default_proc.nil?, Hash.new(0)[:x], failure { Hash.new(size: 1) }

by_identity = {}.compare_by_identity
2.times { by_identity["k".dup] = _1 }
p by_identity, by_identity["k"], by_identity.select { true }.compare_by_identity?

key = [1]
stale = (1..20).to_h { [[_1, _1], 0] }.merge(key => :found)
key << 2
p stale[key], stale.rehash[key]

queue = {}
1000.times do |i|
  queue[i] = i
  queue.shift if i % 4 != 0
end
queue.each_key { queue.delete(_1) if _1 % 50 != 0 }
p queue

h[:self] = h
p h, h == h.dup
