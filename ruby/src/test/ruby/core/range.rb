def attempt
  p yield
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end

p [(1...4).to_a, ("y".."ab").to_a, (:a..:c).to_a, (1..).first(2), (1...2**70).last(2), (1..3.5).size]
p [(1..3).reverse_each.to_a, (..3).reverse_each.first(2), (1...3).minmax, (3..1).max, (1..5).max(2)]
p [(1..10).step(4).to_a, (1.0...2.0).step(0.5).to_a, ("a".."e").step(2).to_a, ("a".."aaa").step("a").to_a]
p [(1..9) % 3, nil..nil, (..1), "a"..., (1..2).eql?(1..2.0), (1..2) == (1..2.0), (1..2).frozen?]
p [("a".."z").include?("bb"), ("a".."z") === "bb", (1...5).cover?(1..4), (1..4).cover?(1...5)]
p [(1..3).overlap?(3..), (1...3).overlap?(3..), (1...10**12).sum(1), (3..1).sum, (1..).count, (1..10).count(&:even?)]
p [(1..).bsearch { it * it >= 1000 }, (0.0..10.0).bsearch { it >= 2.5 }, (0..9).bsearch { 4 <=> it }]
attempt { 1.."a" }
attempt { (1.0..2.0).each {} }
attempt { (1..).to_a }
attempt { (1...2.5).max }
attempt { (1..2).step(0) }
