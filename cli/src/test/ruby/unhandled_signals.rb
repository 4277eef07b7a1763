require "rbconfig"

%w[QUIT USR2 TERM].each do |name|
  IO.popen([RbConfig.ruby, "-e", "at_exit { p $! }; puts :ready; STDOUT.flush; sleep", { rlimit_core: 0 }]) do |child|
    child.gets
    Process.kill(name, child.pid)
    print child.read
  end
  p Signal.signame($?.termsig)
end

%w[USR2 PIPE].each do |name|
  heard = Queue.new
  trap(name) { heard << name }
  system("kill", "-#{name}", Process.pid.to_s)
  p heard.pop(timeout: 5)
end
p ENV.keys.grep(/SIGNUM/)
