require "probe"
require "io/nonblock"
require "timeout"

reader, writer = IO.pipe
reader.nonblock = false
waiting = Thread.new { Probe.wait_for_byte(reader.fileno) }
Thread.pass until waiting.stop?
writer.write("A")
p waiting.value

[-> { Probe.wait_for_byte(reader.fileno) }, -> { Probe.wait_until_stopped }].each do |wait|
  Timeout.timeout(0.05) { wait.call }
rescue Timeout::Error => error
  p error.class
end

waiting = Thread.new { Probe.wait_until_stopped }
Thread.pass until waiting.stop?
p waiting.wakeup.value

p Probe.out_and_in { Probe.out_and_in { "twice" } }
p Array.new(4) { |n| Thread.new { Probe.count_to(50).sum { Thread.pass; it.to_i * n } } }.map(&:value)

[[], ["text"], [{ cause: nil }]].product([{}, { cause: KeyError.new("why") }]) do |arguments, keywords|
  waiting = Fiber.new do
    Fiber.yield
  rescue IOError => error
    [error.message, error.cause]
  end
  waiting.resume
  p Probe.raise_in(waiting, IOError, *arguments, **keywords)
end
