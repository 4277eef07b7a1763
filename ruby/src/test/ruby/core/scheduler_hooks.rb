Warning[:experimental] = false

# Notes each hook, and does its work in a blocking fiber or another thread.
class Recorder
  attr_reader :calls

  def initialize
    @calls = []
    @ready = Thread::Queue.new
    @lock = Mutex.new
    @waiting = 0
  end

  def fiber(&) = Fiber.new(&).tap(&:resume)

  def block(*)
    @waiting += 1
    Fiber.yield
  end
  alias io_wait block
  alias kernel_sleep block

  def unblock(_blocker, fiber) = @lock.synchronize { @ready << [fiber] }
  def fiber_interrupt(fiber, error) = @ready << [fiber, error]

  def close
    while (@waiting -= 1) >= 0
      fiber, error = @ready.pop
      redo unless fiber.alive?
      error ? fiber.raise(error) : fiber.resume
    end
  end
end

class Everything < Recorder
  def note(hook, &)
    calls << hook
    Fiber.blocking(&)
  end

  def io_read(io, buffer, length, offset) = note(:io_read) { buffer.read(io, length, offset) }
  def io_write(io, buffer, length, offset) = note(:io_write) { buffer.write(io, length, offset) }
  def io_pread(io, buffer, from, length, offset) = note(:io_pread) { buffer.pread(io, from, length, offset) }
  def io_pwrite(io, buffer, from, length, offset) = note(:io_pwrite) { buffer.pwrite(io, from, length, offset) }
  def io_select(*arguments) = note(:io_select) { IO.select(*arguments) }
  def io_close(_) = note(:io_close) { false }
  def process_wait(pid, flags) = note(:process_wait) { Process::Status.wait(pid, flags) }
end

class Failing < Recorder
  def io_read(*) = -Errno::EBADF::Errno
end

def under(type, *jobs)
  results = []
  scheduler = type.new
  Thread.new do
    Fiber.set_scheduler(scheduler)
    jobs.each do |job|
      Fiber.schedule do
        results << job.call
      rescue IOError, SystemCallError => error
        results << error.class
      end
    end
  end.join
  p [results.sort_by(&:inspect), scheduler.calls.uniq]
end

reader, writer = IO.pipe
under(Everything, -> { writer.write("ping") }, -> { IO.select([reader], nil, nil, 5).map(&:size) }, -> { reader.readpartial(9) })
under(Everything, -> { Process.wait2(spawn("exit 3")).last.exitstatus })
require "tempfile"
require "tmpdir"
Tempfile.create { |file| under(Everything, -> { file.pwrite("abcdef", 0) }, -> { file.pread(2, 3) }) }
under(Failing, -> { reader.read(1) })
under(Recorder, -> { Thread.new { sleep 0.01; :joined }.value })
under(Recorder, -> { reader.read(1) }, -> { reader.close })
under(Everything, -> { writer.close })

class Offloading < Recorder
  def blocking_operation_wait(work)
    calls << :blocking_operation_wait
    Thread.new { work.call }.join
  end
end

class Yielding < Recorder
  def yield = calls << :yield
end

# Each end of a named pipe waits for the other to be opened.
Dir.mktmpdir do |folder|
  File.mkfifo(path = "#{folder}/pipe")
  under(Offloading, -> { File.open(path, "r").close }, -> { File.open(path, "w").close })
end

masked = lambda do
  Thread.handle_interrupt(IOError => :never) do
    Thread.current.raise(IOError)
    IO.pipe { |silent, _| IO.select([silent], nil, nil, 0.01) }
  end
end
under(Yielding, masked)
