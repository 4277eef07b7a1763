require "zlib"
require "stringio"

text = (1..5000).map { "line #{it} é\n" }.join
p Zlib.crc32(text), Zlib.crc32("b", Zlib.crc32("a")), Zlib.adler32(text, 7), Zlib.crc_table[1, 2]
p Zlib.deflate("abcabcabc"), Zlib.gzip("abc", level: 9)[8..], Zlib.inflate(Zlib.deflate(text, 1)) == text.b
[-15, 15, 31].each do |bits|
  packed = Zlib::Deflate.new(6, bits).then { it.deflate(text, Zlib::SYNC_FLUSH) + it.finish }
  stream = Zlib::Inflate.new(bits < 0 ? bits : 47)
  p packed.b.chars.each_slice(7).map { stream.inflate(it.join) }.join == text.b, stream.finished?
end
Zlib.inflate(Zlib.deflate(text)) { p it.size }

writer = Zlib::GzipWriter.new(StringIO.new("".b))
writer.mtime = 1
writer.orig_name = "notes.txt"
writer.puts "first", ["second"]
writer << text
packed = writer.finish.string
Zlib::GzipReader.wrap(StringIO.new(packed + "more"), encoding: "UTF-8") do |reader|
  p reader.orig_name, reader.mtime.to_i, reader.gets, reader.read(3), reader.getc, reader.gets
  p reader.gets(8), reader.pos, reader.readlines.last, reader.lineno, reader.eof?, reader.unused
end
p Zlib::GzipReader.zcat(StringIO.new(Zlib.gzip("a") + Zlib.gzip("b")))

def failure
  yield
rescue Zlib::Error => e
  puts "#{e.class}: #{e.message}"
end

good = Zlib.gzip("hello world").tap { it[4, 4] = "\0" * 4 }
damage = ->(index) { good.dup.tap { it.setbyte(index, it.getbyte(index) ^ 0xff) } }
["", "plain text, not gzip", good[0, 14], good[0...-3], damage[2], damage[10], damage[-6], damage[-1]].each do |bad|
  failure { Zlib::GzipReader.wrap(StringIO.new(bad), &:read) }
  failure { Zlib::Inflate.new(31).then { it.inflate(bad) + it.finish } }
  failure { Zlib.gunzip(bad) }
end
failure { Zlib.inflate("nonsense") }
failure { Zlib::Deflate.new(12) }
failure { Zlib::Deflate.new.tap(&:close).finish }
