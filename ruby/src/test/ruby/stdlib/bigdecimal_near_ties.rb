require "bigdecimal"

p [[123.455, 5], [123.445, 5], [-123.465, 5], [0.15, 1], [0.25, 1], [9.995, 3], [0.1, 16]].map { BigDecimal(*it) }
random = Random.new(1)
p Array.new(2000) { BigDecimal(random.rand(10**random.rand(1..9)) / 10.0**random.rand(0..8), random.rand(1..16)) }.sum
