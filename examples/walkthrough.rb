def total(prices)
  sum = 0
  prices.each { |price| sum += price }
  sum
end

2000.times { total([3, 4, 5]) }
p total([3, 4.5])
