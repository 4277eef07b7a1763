Thread.report_on_exception = false

def attempt
  p yield
rescue Exception => e
  p [e.class, e.message.lines.first.chomp]
end

def asleep(thread) = thread.tap { Thread.pass until thread.stop? }

p Thread.new(1, 2) { |a, b| a + b }.value
attempt { Thread.new { raise "lost" }.join }
attempt { Thread.current.join }

sleeper = asleep(Thread.new { sleep; :woken })
p sleeper.status, sleeper.join(0.01), sleeper.wakeup.value, sleeper.status

victim = asleep(Thread.new { begin; sleep; ensure; p :ensured; end })
p victim.kill.value

# Neither loop gives up the lock by itself.
spinning = false
spinner = Thread.new { begin; spinning = true; nil while true; rescue => e; e.message; end }
nil until spinning
spinner.raise "stopped"
p spinner.value

gate = Queue.new
masked = asleep(Thread.new { Thread.handle_interrupt(RuntimeError => :never) { gate.pop; p Thread.pending_interrupt? } })
masked.raise "deferred"
gate << :open
attempt { masked.join }

mutex = Mutex.new
total = 0
Array.new(4) { Thread.new { 50.times { mutex.synchronize { before = total; Thread.pass; total = before + 1 } } } }.each(&:join)
p total
attempt { mutex.synchronize { mutex.lock } }
Thread.new { mutex.lock }.join
p mutex.locked?

ready = false
condition = ConditionVariable.new
waiter = asleep(Thread.new { mutex.synchronize { condition.wait(mutex) until ready; mutex.owned? } })
mutex.synchronize { ready = true; condition.signal }
p waiter.value

pipe = SizedQueue.new(2)
producer = Thread.new { 6.times { pipe << it }; pipe.close }
received = []
while (item = pipe.pop) do received << item end
producer.join
p received, Queue.new.pop(timeout: 0.01)
attempt { pipe << 1 }
attempt { Queue.new.pop(true) }
attempt { Queue.new.pop }

group = ThreadGroup.new
member = asleep(Thread.new { begin; sleep; ensure; puts "killed at exit"; end })
member.thread_variable_set(:role, :member)
p group.add(member).list == [member], member.thread_variable_get(:role), Thread.list.size

"main" =~ /m/
matchers = %w[a b].map { |letter| Thread.new { before = $~; letter =~ /./; Thread.pass; [before, $&] } }
p matchers.map(&:value), Fiber.new { "fiber" =~ /f/; $& }.resume, $&
