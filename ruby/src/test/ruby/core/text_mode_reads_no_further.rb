require "tempfile"

def with(bytes, mode, &)
  Tempfile.create do |file|
    File.binwrite(file.path, bytes)
    p File.open(file.path, mode, &)
  end
end

text = "a\r\nb\r\nc\rd\r"
with(text, "rt") { [it.getc, it.binmode.read] }
with(text, "rt") { [it.gets, it.pos, it.binmode.read] }
with(text, "rt") { [it.gets, it.read(3), it.read] }
with(text, "rt") { [it.each_char.to_a, it.rewind, it.readlines] }
with(text, "rt") { [it.gets(1), it.gets("\nc"), it.gets(nil)] }
with("\r\r\n\r\nx\r\n\r\r\ny", "rt") { it.readlines("") }
with(text.encode("UTF-16BE"), "rt:UTF-16BE:UTF-8") { [it.getc, it.readlines] }
# The two halves of a line ending come in different reads.
with("#{"x" * 8191}\r\ny\r", "rt") { it.readlines.map(&:size) }
