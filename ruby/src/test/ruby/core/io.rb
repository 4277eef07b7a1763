def attempt
  yield
rescue StandardError => e
  "#{e.class}: #{e.message}"
end

def reading(text)
  IO.pipe do |reader, writer|
    writer << text
    writer.close
    yield reader
  end
end

puts [1, [nil, "two\n"]], [], :three
print "a", 1, "\n"
printf("%03d\n", 7)
putc "xy"
putc 10

reading("one\r\ntwo\n\n\nthree--four") do |io|
  p io.gets(chomp: true), io.gets(""), io.gets("--"), io.lineno, $., $_
  p io.getc, io.ungetc("é"), io.gets(1), io.read(2), io.eof?, io.read, io.read(1), io.gets
  p attempt { io.readline }, attempt { io.write("x") }
end
reading("caf\xE9\n") { |io| p io.set_encoding("ISO-8859-1:UTF-8").gets, io.internal_encoding }
reading("a\r\nb\rc") { |io| p io.set_encoding("UTF-8", universal_newline: true).readlines }

reader, writer = IO.pipe
p reader.read_nonblock(1, exception: false), IO.select([reader], nil, nil, 0)
reader.timeout = 0.01
p attempt { reader.gets }
reader.timeout = nil
producer = Thread.new { writer.write("x" * 300_000) }
p reader.read(300_000).size, producer.value

waiting = Thread.new { attempt { reader.gets } }
Thread.pass until waiting.stop?
reader.close
p waiting.value, attempt { reader.gets }, attempt { writer.write("x") }
writer.close

saved = STDOUT.dup
IO.pipe do |from, to|
  STDOUT.reopen(to)
  puts "redirected"
  STDOUT.reopen(saved)
  p from.gets
end
puts "restored"
p attempt { $stdout = 1 }, attempt { IO.new(1, "q") }

buffer = IO::Buffer.new(8)
buffer.set_values(%i[U16 s32], 0, [258, -2])
p buffer.get_string, buffer.slice(2, 4).get_value(:s32, 0), (~buffer).values, attempt { buffer.slice(7, 2) }
