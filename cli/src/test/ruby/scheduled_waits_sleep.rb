# A fiber that waits for a child or a file lock lets the others run, and never asks to sleep meanwhile.
require "tempfile"
Warning[:experimental] = false

class Scheduler
  def initialize = (@blocked, @ready = 0, Queue.new)
  def fiber(&) = Fiber.new(&).tap(&:resume)
  def io_wait(*) = raise("unexpected")
  alias kernel_sleep io_wait
  alias fiber_interrupt io_wait
  def unblock(_blocker, fiber) = @ready << fiber
  def process_wait(pid, flags) = Thread.new { Process::Status.wait(pid, flags) }.value

  def block(*)
    @blocked += 1
    Fiber.yield
  ensure
    @blocked -= 1
  end

  def close = (@ready.pop.resume while @blocked > 0)
end

def scheduled
  Fiber.set_scheduler(Scheduler.new)
  yield
  Fiber.set_scheduler(nil)
end

child = spawn("sleep", "30")
scheduled do
  Fiber.schedule { p Process.wait2(child).last.termsig }
  puts "the child lives"
  Process.kill(:TERM, child)
end

Tempfile.create do |held|
  held.flock(File::LOCK_EX)
  releasing = Thread.new { sleep 0.2 and held.flock(File::LOCK_UN) }
  File.open(held.path) { |other| scheduled { Fiber.schedule { p other.flock(File::LOCK_EX) } } }
  releasing.join
end
