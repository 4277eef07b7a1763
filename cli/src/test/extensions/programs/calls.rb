require "probe"

def outcome
  yield
rescue StandardError, SystemStackError => error
  [error.class, error.message]
end

p Probe.many(1, "2", :three, 4.0, nil, true, [7], 2**70, {nine: 9})
p Probe.scan(1, 2), Probe.scan(1, 2, 3, 4, 5, a: 6) {}, Probe.scan(1, {a: 2})
p outcome { Probe.scan(1) }, outcome { Probe.scan(1, 2, b: 3) }, outcome { Probe.scan(1, 2, a: 1, c: 3) }
p outcome { Probe.many }, outcome { Probe.fail("é") }.map { it.to_s.b }
p Probe.method(:many).arity, Probe.method(:scan).arity

# Fibers switch in the middle of C.
first, second = Probe.count_to(3), Probe.count_to(2)
p [first.next, second.next, first.next, second.next, first.next], outcome { second.next }
p Probe.count_to(5) { break it if it == "2" }

log = []
p outcome { Probe.ensuring(log) { raise "inside" } }, catch(:out) { Probe.ensuring(log) { throw :out, 1 } }, log
p Probe.protecting { 1 }, Probe.protecting { raise IOError, "caught" }, $!
p Probe.until_negative([1, 2, -3, 4])

p [0.0, -0.0, 1.5, 2.0**-255, 1e-300, 1e300, Float::INFINITY, 3].map { Probe.as_double(it) }
p [2**62 - 1, 2**62, -2**62 - 1, -2**63].map { Probe.as_word(it) }, outcome { Probe.as_word(2**63) }
p Probe.successor("41"), Probe.successor("none")

"abc" =~ /b/
p Probe.last_match
ENV["PROBE"] = "set from Ruby"
p Probe.variable("PROBE")
p outcome { Probe.overflow }

begin
  Probe.count_to(1) { Probe.fail(1) }
rescue ArgumentError => error
  p error.backtrace_locations.map(&:label)
end
