# The sieve of Eratosthenes: a hot loop over an array, which the JIT enters while it runs.
def primes_below(limit)
  composite = Array.new(limit, false)
  primes = []
  2.upto(limit - 1) do |candidate|
    next if composite[candidate]

    primes << candidate
    (candidate * candidate).step(limit - 1, candidate) { |multiple| composite[multiple] = true }
  end
  primes
end

primes = primes_below(2_000_000)
puts "#{primes.size} primes below two million, from #{primes.first(5).join(", ")} to #{primes.last}"
