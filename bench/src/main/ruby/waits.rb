# Prints a name and a figure, of which less is better, on each line.
require "socket"

def seconds(clock = Process::CLOCK_MONOTONIC)
  start = Process.clock_gettime(clock)
  yield
  Process.clock_gettime(clock) - start
end

def best(&) = Array.new(5) { seconds(&) }.min

[32, 320].each do |megabytes|
  text = "x" * (megabytes << 20)
  read = best { IO.popen(%W[head -c #{text.size} /dev/zero], "rb", &:read).size == text.size or raise }
  written = best { IO.popen("cat > /dev/null", "wb") { |pipe| pipe.write(text) } }
  puts "read #{megabytes} MB, ms\t#{read * 1e3}", "write #{megabytes} MB, ms\t#{written * 1e3}"
end
GC.start

Process.setrlimit(:NOFILE, Process.getrlimit(:NOFILE).last)
clients = Array.new(1000) do
  client, server = UNIXSocket.pair
  Thread.new { server.each_line { |line| server.write(line) } }
  client
end
trips = 10_000
trip = best { trips.times { clients.first.write("ping\n") && clients.first.gets } } / trips
puts "round trip, µs\t#{trip * 1e6}"
sleep 2
puts "idle, ms of CPU in 10 s\t#{seconds(Process::CLOCK_PROCESS_CPUTIME_ID) { sleep 10 } * 1e3}"
