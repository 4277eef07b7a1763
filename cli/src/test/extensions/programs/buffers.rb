Warning[:experimental] = false
require "probe"

def attempt
  p yield
rescue => error
  p error
end

reader, writer = IO.pipe
p [Fiber.current, Thread.current, nil].map { Probe.fiber?(it) }

[8, 5000].each do |size|
  buffer = IO::Buffer.new(size)
  buffer.clear(46)
  p Probe.read_into(reader.fileno, buffer) == -Errno::EAGAIN::Errno
  writer.write("abcdef")
  p Probe.read_into(reader.fileno, buffer.slice(2, 4)), buffer.get_string(0, 8)
  buffer.set_string("XY")
  p Probe.bytes_of(buffer.slice(1, 4))
  waiting = Fiber.new { Probe.read_into(reader.fileno, buffer) { Fiber.yield } }
  waiting.resume
  GC.start
  p buffer.get_string(0, 8), waiting.resume, buffer.get_string(0, 8)
end

writer.write("é")
p("....".dup.tap { |text| IO::Buffer.for(text) { Probe.read_into(reader.fileno, it) } } == "é..")
p Probe.bytes_of(IO::Buffer.for("fixed")), Probe.bytes_of(IO::Buffer.new(0))

stale = IO::Buffer.new(8).then { |whole| whole.slice(0, 4).tap { whole.free } }
attempt { Probe.read_into(reader.fileno, IO::Buffer.for("fixed")) }
attempt { Probe.read_into(reader.fileno, stale) }
attempt { Probe.bytes_of(stale) }
attempt { Probe.bytes_of("text") }
