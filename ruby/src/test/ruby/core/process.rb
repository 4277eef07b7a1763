def attempt
  yield
rescue StandardError => e
  "#{e.class}: #{e.message}"
end

at_exit { puts "runs last" }
at_exit { puts "runs first, after #{$!.inspect}" }

ENV["BALAS_SAMPLE"] = "one"
ENV.update("BALAS_SAMPLE" => "two") { |_name, old, new| old + new }
p ENV["BALAS_SAMPLE"], ENV.slice("BALAS_SAMPLE", "BALAS_ABSENT"), `echo $BALAS_SAMPLE`, ENV.delete("BALAS_SAMPLE")
p attempt { ENV.fetch("BALAS_SAMPLE") }, attempt { ENV["a=b"] = "c" }

puts "before the child"
p system("echo from the child"), system("exit 3"), $?.exitstatus, system("balas-no-such-program")
p attempt { system("false", exception: true) }, attempt { spawn("balas-no-such-program") }
p IO.popen([{ "NAME" => "x" }, "sh", "-c", "pwd; echo $NAME >&2", { chdir: "/", err: %i[child out] }], &:read)
p IO.popen(["sh", "-c", "ulimit -n; umask"], rlimit_nofile: 77, umask: 0o27, &:read)

IO.popen("tr a-z A-Z", "r+") do |filter|
  filter.puts "shout"
  filter.close_write
  p filter.read
end

sleeper = spawn("sleep", "10")
p Process.wait(sleeper, Process::WNOHANG)
Process.kill(:KILL, sleeper)
_, status = Process.wait2(sleeper)
p status.signaled?, status.termsig, status.to_s.sub(/\d+/, "N")
p Process.detach(spawn("true")).value.success?

p Process.clock_gettime(Process::CLOCK_MONOTONIC, :millisecond).class, Process.times.utime.class
p SystemCallError.new("here", Errno::ENOENT::Errno), Errno::EACCES.new.message, Errno::EWOULDBLOCK

begin
  exit 4
rescue SystemExit => e
  p e.status
end
exit
