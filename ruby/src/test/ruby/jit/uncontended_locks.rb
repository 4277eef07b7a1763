require "monitor"

def guarded(lock) = lock.synchronize { yield }
def private_lock(n) = Mutex.new.then { |lock| lock.synchronize { n < 0 ? [lock.locked?, lock.owned?, lock] : n } }

mutex = Mutex.new
monitor = Monitor.new
p(1500.times.sum { |i| guarded(mutex) { i } + guarded(monitor) { 1 } + private_lock(i) })
p private_lock(-1).then { |locked, owned, lock| [locked, owned, lock.locked?] }
p guarded(monitor) { guarded(monitor) { monitor.mon_owned? } && monitor.mon_owned? }, monitor.mon_locked?
p((guarded(mutex) { guarded(mutex) { 1 } } rescue $!.message), mutex.locked?)
p((guarded(mutex) { mutex.unlock } rescue $!.message))

order = []
waiter = guarded(mutex) do
  thread = Thread.new { guarded(mutex) { order << :waiter } }
  Thread.pass until thread.stop?
  order << :holder
  thread
end
waiter.join
p order

# A thread that ends gives up what its abandoned fibers hold.
Thread.new { Fiber.new { guarded(mutex) { Fiber.yield } }.resume }.join
p mutex.locked?, guarded(mutex) { :free }
