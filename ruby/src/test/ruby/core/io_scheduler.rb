# A fiber that would block on a pipe gives way to the others.
class Scheduler
  def initialize = @waiting = {}
  def fiber(&) = Fiber.new(&).tap(&:resume)
  def block(*) = raise("unexpected")
  alias unblock block
  alias kernel_sleep block
  alias fiber_interrupt block

  def io_wait(io, events, _timeout)
    @waiting[io] = Fiber.current
    Fiber.yield
    events
  end

  def close
    IO.select(@waiting.keys).first.each { |io| @waiting.delete(io).resume } until @waiting.empty?
  end
end

reader, writer = IO.pipe
Fiber.set_scheduler(Scheduler.new)
Fiber.schedule { p reader.gets }
puts "the reader waits"
Fiber.schedule { writer.puts "news" }
Fiber.set_scheduler(nil)
