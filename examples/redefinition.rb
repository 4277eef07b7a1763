# Compiled code bets that methods stay as they are, and is dropped when one changes.
# Run this with --jit-stats to see it happen.
class Till
  def tax(price) = price / 10
end

till = Till.new
total = 0
4_000_000.times do |sale|
  if sale == 3_000_000
    puts "before the new tax: #{total}"
    Till.class_eval { def tax(price) = price / 5 }
  end
  total += till.tax(100)
end
puts "in all: #{total}"
