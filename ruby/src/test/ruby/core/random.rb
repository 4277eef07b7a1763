random = Random.new(42)
p [random.rand, random.rand(100), random.rand(2**40), random.rand(10**30), random.rand(2.5)]
p [random.rand(-5..5), random.rand(1.0..2.0), random.rand(1.0...2.0), random.bytes(5).bytes]
p [2**32, 2**32 + 1, -7, 3**100].map { |seed| Random.new(seed).rand(10**6) }
copy = random.dup
p [copy == random, copy.rand == random.rand, Marshal.load(Marshal.dump(random)).rand(1000)]
p Array.new(2000) { random.rand(1000) }.sum
srand(7)
p [rand, rand(-10), rand(1...1), Random.rand(6), Random.random_number(-1), srand]
[0, -1.5, 2..1].each do |limit|
  random.rand(limit)
rescue ArgumentError => e
  puts e.message
end
