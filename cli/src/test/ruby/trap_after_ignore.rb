%w[TERM HUP].each do |name|
  heard = Queue.new
  trap(name, "IGNORE")
  trap(name) { heard << name }
  system("kill", "-#{name}", Process.pid.to_s)
  p heard.pop(timeout: 2)
end
