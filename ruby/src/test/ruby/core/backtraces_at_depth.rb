# What is said of the stack stays right at any depth, also when it is read after the stack has changed.

def dive(levels, &block)
  return block.call if levels == 0

  levels % 7 == 0 ? "x".sub(/x/) { return dive(levels - 1, &block) } : [1].each { return dive(levels - 1, &block) }
end

def fail_at(line) = line == 1 ? raise("first") : Integer("second")
def attempt(line) = (fail_at(line) rescue $!)
def brief(lines) = lines.map { it.to_s.sub(/\A.*\//, "") }

errors, stacks = [], []
[30, 30, 3, 40].each do |depth|
  dive(depth) do
    3.times { errors << attempt(1) << attempt(2) }
    stacks << caller(0)
    errors << [2].map { attempt(it) }.first
  end
end
p errors.map { it.backtrace.size }
puts brief(errors[4].backtrace.first(12)), brief(errors[6].backtrace.first(8))
p errors.each_slice(7).zip(stacks).map { |own, stack| own.all? { it.backtrace.last(stack.size - 1) == stack.drop(1) } }

dive(30) do
  whole = caller(0)
  p caller(1, 2) == whole[1, 2], caller(2..4) == whole[2..4], caller(3...3), caller(500, 1), caller(0, 0)
  puts brief(caller_locations(1, 4))
  puts brief([Module.new.then { it.const_set(:X, 1); it.const_source_location(:X).join(":") }])
end
p caller(1, 1), caller(2, 1)
