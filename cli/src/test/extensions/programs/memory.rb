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

# A server's parser and its request are such a cycle, and no one calls GC.start between requests.
most = 0
(GC.stress ? 10 : 6000).times do
  Probe::Box.new.then { it.put({ parser: it, body: "x" * 200_000 }) }
  most = [most, Probe::Box.living].max
end
p most < 3000

p Probe.table(1000)
$stdout.flush
$last = Probe::Box.new.announce
