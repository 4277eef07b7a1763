# Whatever has divmod is a time interval, such as Active Support's Duration.

Span = Data.define(:seconds) { def divmod(by) = seconds.divmod(by) }

def outcome
  yield
  :waited
rescue StandardError => error
  [error.class, error.message]
end

IO.pipe do |reader, writer|
  waits = {
    sleep: -> { sleep it },
    select: -> { IO.select(nil, [writer], nil, it) },
    wait_readable: -> { reader.wait_readable(it) },
    wait_writable: -> { writer.wait_writable(it) },
    wait: -> { reader.wait(IO::READABLE, it) },
    timeout: -> { writer.timeout = it }
  }
  [Span.new(0.001), 1r / 1000, Span.new(-1), "1", Float::NAN, Float::INFINITY, -Float::INFINITY, 1e30].each do |interval|
    p interval
    waits.group_by { |_, wait| outcome { wait[interval] } }.each { |result, which| p [which.map(&:first), result] }
  end
end
