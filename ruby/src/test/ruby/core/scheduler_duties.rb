# What a scheduler such as the async gem's relies on.
class Noting
  def block(*) = nil
  def unblock(*) = nil
  def fiber_interrupt(*) = nil
  def kernel_sleep(seconds) = p([:kernel_sleep, seconds])
  def close = p([:close, $!])

  def io_wait(_io, events, timeout)
    p [:io_wait, events, timeout]
    false
  end
end

def scheduled
  Thread.new do
    Thread.current.report_on_exception = false
    Fiber.set_scheduler(Noting.new)
    Fiber.new { yield }.resume
  end.join
rescue KeyError => error
  p error
end

scheduled { p Enumerator.new { |out| sleep 100; out << Fiber.blocking? }.next }
scheduled { raise KeyError, "the thread failed" }

IO.pipe do |reader, _|
  reader.timeout = 100
  scheduled { p reader.wait_readable, reader.wait_readable(0.5), reader.wait(IO::READABLE, nil) }
end

# Tests ask in this way whether they can fork.
p [[Process, :fork], [Process, :pid]].all? { |owner, name|
  [owner.singleton_class.method_defined?(name), owner.singleton_class.public_method_defined?(name)].all?(owner.respond_to?(name))
}
