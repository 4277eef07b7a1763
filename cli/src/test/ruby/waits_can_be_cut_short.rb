require "tempfile"
require "timeout"

def briefly(&)
  Timeout.timeout(0.2, &)
rescue Timeout::Error
  :timed_out
end

child = spawn("sleep", "30")
p briefly { Process.wait(child) }
Process.kill(:TERM, child)
p Process.wait2(child).last.termsig

Tempfile.create do |held|
  held.flock(File::LOCK_EX)
  File.open(held.path) do |other|
    p briefly { other.flock(File::LOCK_EX) }
    waiter = Thread.new { other.flock(File::LOCK_EX) }
    Thread.pass until waiter.stop?
    held.flock(File::LOCK_UN)
    p waiter.value
  end
end

p IO.popen(["seq", "400000"], &:read) == (1..400_000).map { "#{it}\n" }.join
p IO.popen(["seq", "400000"]) { [it.read(1_000_000).size, it.gets] }

hung_up, writer = IO.pipe
writer.close
p briefly { IO.select(nil, nil, [hung_up]) }
p IO.select(nil, nil, [hung_up], 0.05)
reader, writer = IO.pipe
Thread.new { sleep 0.05 and writer << "x" }
p IO.select([reader], nil, [hung_up]) == [[reader], [], []]
