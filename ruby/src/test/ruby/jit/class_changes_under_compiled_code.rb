class IO; def kind = :io; end
class File; def kind = :file; end

def around(io, other)
  before = io.kind
  io.reopen(other) if other
  [before, io.kind, io.class]
end

4.times do
  reader, writer = IO.pipe
  File.open(__FILE__) { |file| p around(reader, nil), around(reader, file) }
  [reader, writer].each(&:close)
end
