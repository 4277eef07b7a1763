require "timeout"

def blocked = Thread.new { yield rescue $!.class }.tap { Thread.pass until it.stop? }

reader, writer = IO.pipe
threads = Array.new(3) { blocked { writer.write("x" * 200_000) } }
writer.close
p threads.map(&:value)

# One that is killed as its turn comes must pass the turn on.
reader, writer = IO.pipe
first, second, third = %w[a b c].map { |letter| blocked { writer.write(letter * 200_000) } }
first.kill
second.kill
drain = Thread.new { reader.read }
p third.value
writer.close
p drain.value.count("c")

reader, writer = IO.pipe
waiter = blocked do
  reader.read
rescue IOError
  before = Process.clock_gettime(Process::CLOCK_MONOTONIC)
  sleep 0.05
  [Process.clock_gettime(Process::CLOCK_MONOTONIC) - before >= 0.05, File.read(__FILE__).size > 0]
end
reader.close
p waiter.value

reader, writer = IO.pipe
p((Timeout.timeout(0.05) { writer.write("x" * 200_000) } rescue $!.class))
p((Timeout.timeout(0.05) { IO.pipe.then { |r, w| r.gets; w } } rescue $!.class))
