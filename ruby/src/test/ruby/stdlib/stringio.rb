require "stringio"

def failure
  yield
rescue => error
  error.class
end

io = StringIO.new(+"one\r\ntwo\n\n\nthrée")
p io.gets(chomp: true), io.gets(""), io.gets(4), io.lineno, io.read, io.read, io.read(1), io.eof?
p failure { io.readchar }, failure { io.seek(-99, IO::SEEK_END) }, io.pread(3, 5)

io.rewind
io.ungetc("zero ")
p io.each_line("o").first(3), io.getbyte, io.dup.tap { it.pos = 1 }.then { io.pos }

io = StringIO.new
io.print(1, :a)
io.pos = 4
io << "é" << "é".encode("ISO-8859-1")
io.printf("%03d", 7)
io.puts([1, [2]])
p io.string, io.truncate(2), io.string, io.size

p StringIO.open(+"old", "a") { |log| log.write("er", "!") && log.string }
p failure { StringIO.new("x".freeze).write("y") }, failure { StringIO.new("x".freeze, "w") }
p failure { StringIO.new.tap(&:close_read).read }, StringIO.new("\u{feff}x").set_encoding_by_bom
