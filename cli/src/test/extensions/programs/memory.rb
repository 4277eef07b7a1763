require "probe"

box = Probe::Box.new
box.put(+"marked")
box.put_unmarked
p Probe.churn(GC.stress ? 10 : 1_000_000)
GC.start
p box.get, box.get_unmarked, Probe.registered, box.get.equal?(box.get)
begin
  Probe.peek("text")
rescue TypeError => error
  p error.message
end

# Cycles through C structures, and fibers that are left in the middle of C.
200.times do
  one, other = Probe::Box.new, Probe::Box.new
  one.put([other])
  other.put(one)
end
50.times { Probe::Box.new.then { |held| Fiber.new { Probe.count_to(2) { Fiber.yield(held) } }.resume } }
3.times { GC.start }
p Probe::Box.living < 30

p Probe.table(1000)
$stdout.flush
$last = Probe::Box.new.announce
