# Loops that the native back ends can take, each leaving them in a different way.
def escape(cr, ci)
  zr = zi = 0.0
  steps = 0
  inside = true
  while inside && steps < 200
    zr, zi = zr * zr - zi * zi + cr, 2.0 * zr * zi + ci
    inside = false if zr * zr + zi * zi > 4.0
    steps += 1
  end
  steps
end

def strike(flags, step)
  k = step
  while k < flags.size
    flags[k] = false
    k += step
  end
end

# The variables of a for loop's body live in the method's frame.
def scale(rows, factors)
  for row in rows
    j = 0
    while j < factors.size
      row[j] += 0.5 * factors[j]
      j += 1
    end
  end
  [j, rows.map(&:sum)]
end

# The product overflows after the iteration's stores, which must then count once.
def grow(counts, same, factor)
  product = 1
  i = 0
  while i < counts.size
    counts[i] += 1
    same[i] += 10 if i % 3 == 0
    product *= factor
    i += 1
  end
  product
end

def divide(n, stop)
  sum = 0
  while n > stop
    sum += -1000 / n + -1000 % n
    n -= 1
  end
  sum
end

p((0...100).sum { |x| escape(x / 40.0 - 2.0, 0.3) })
flags = Array.new(5000, true)
[3, 7, 1500, 2].each { |step| strike(flags, step) }
p flags.count(true)
p scale(Array.new(60) { |i| Array.new(80, i * 1.0) }, Array.new(80) { |i| i * 0.25 }).last.sum
p scale(Array.new(3) { |i| Array.new(80, i * 1.0) }, Array.new(80) { |i| i * 0.25 })
counts = Array.new(100, 0)
60.times { grow(counts, counts, 1) }
p grow(counts, counts, 3), counts.tally
p divide(600_000, 0)
begin
  divide(100, -5)
rescue ZeroDivisionError => e
  p e.message
end
