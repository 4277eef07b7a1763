require "monitor"

monitor = Monitor.new
p monitor.synchronize { monitor.synchronize { [monitor.mon_owned?, Thread.new { monitor.try_enter }.value] } }
begin
  monitor.exit
rescue ThreadError => error
  p error.class
end

box = [].extend(MonitorMixin)
filled = box.new_cond
taker = Thread.new do
  box.synchronize { box.synchronize { filled.wait_while { box.empty? } } && nil || box.pop }
end
box.synchronize do
  box << :gift
  filled.signal
end
p taker.value, box.mon_locked?
