require "pty"
require "expect"

PTY.open do |master, slave|
  p master.class, slave.class, master.tty?, slave.tty?, master.path == "masterpty:#{slave.path}"
  master.puts "typed"
  p slave.gets, master.gets
end

# Only a program whose controlling terminal this is can open /dev/tty.
script = 'printf "name? " >/dev/tty; read name; echo "$GREETING $name" >&2'
reader, writer, child = PTY.spawn({ "GREETING" => "hello" }, "sh", "-c", script)
p reader.expect("name? ", 20)
writer.puts "you"
p reader.gets, reader.gets, Process.wait2(child).last.success?

PTY.spawn("exit 3") do |_, _, pid|
  sleep 0.01 until PTY.check(pid, true)
rescue PTY::ChildExited => error
  p error.status.exitstatus, PTY.check(pid)
end

begin
  PTY.spawn("/no/such/program")
rescue SystemCallError => error
  p error.class
end
