def attempt
  p yield
rescue => e
  p e
end

echo = Fiber.new { |a, b| p Fiber.yield(a + b); p Fiber.yield(1, 2); :last }
p echo.resume(1, 2), echo.resume(:x, :y), echo.alive?, echo.resume, echo.alive?
attempt { echo.resume }
attempt { Fiber.yield }

inner = Fiber.new { 2.times { Fiber.yield it } }
outer = Fiber.new { Fiber.yield inner.resume + 10; inner.resume + 10 }
p outer.resume, outer.resume

root = Fiber.current
hopper = Fiber.new { p root.transfer(:there); :back }
p hopper.transfer, hopper.transfer(:again)

attempt { Fiber.new { raise "inside" }.resume }
attempt { Fiber.new { break }.resume }
catcher = Fiber.new { Fiber.yield rescue $!.message }
catcher.resume
p catcher.raise("sent")

victim = Fiber.new do
  Fiber.yield
ensure
  p :ensured
end
victim.resume
p victim.kill.alive?

Fiber[:shared] = 1
Thread.current[:local] = 1
p Fiber.new { Fiber[:shared] += 1; [Fiber[:shared], Thread.current[:local]] }.resume, Fiber[:shared]
Thread.new { attempt { Fiber.new { :own }.resume }; attempt { inner.resume } }.join

def descend = descend + 1
p Fiber.new { begin; descend; rescue SystemStackError; :overflowed; end }.resume
p Array.new(2000) { |n| Fiber.new { Fiber.yield; n }.tap(&:resume) }.sum(&:resume)

class RoundRobin
  def initialize = @ready = []
  def fiber(&) = Fiber.new(&).tap(&:resume)
  def block(_blocker, _timeout) = Fiber.yield
  def unblock(_blocker, fiber) = @ready << fiber
  def io_wait(*) = raise(NotImplementedError)
  def fiber_interrupt(fiber, exception) = fiber.raise(exception)
  def close = (@ready.shift.resume until @ready.empty?)

  def kernel_sleep(_duration)
    @ready << Fiber.current
    Fiber.yield
  end
end

Thread.new do
  Fiber.set_scheduler(RoundRobin.new)
  queue = Queue.new
  Fiber.schedule { p queue.pop }
  Fiber.schedule { sleep 100; queue << :scheduled }
  p :both_wait
end.join

# As Thread.new takes arguments, so that code can serve both.
p Fiber.new(1) { |*given| given }.resume(2), (Fiber.new(1, blocking: true) {} rescue $!.class)
