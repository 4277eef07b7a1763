# A thread may get the Java thread of the one before it, and must inherit nothing else.
Thread.report_on_exception = false
lock = Mutex.new
reader, writer = IO.pipe
endings = [
  -> { lock.lock },
  -> { raise "failed" },
  -> { Fiber.new { Fiber.yield }.resume },
  -> { sleep },
  -> { reader.read },
  -> { Thread.current.kill }
]

seen = Array.new(120) do |turn|
  state = Queue.new
  thread = Thread.new do
    current = Thread.current
    state << [current[:mark], current.thread_variable_get(:mark), $!, $~, lock.owned?, lock.locked?, caller.size, sleep(0.001)]
    current[:mark] = current.thread_variable_set(:mark, turn)
    endings[turn % endings.size].call
  end
  found = state.pop
  Thread.pass until thread.stop?
  thread.kill
  thread.join rescue nil
  [found, thread.backtrace, Thread.list.size]
end
p seen.uniq
writer.close
