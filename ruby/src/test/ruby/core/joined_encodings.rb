texts = ["", "a", "é", "\xff", "b".b, "\xff".b, "c".encode("US-ASCII"), "é".encode("ISO-8859-1"), "".encode("UTF-16LE")]

def show
  text = yield
  "#{text.bytes.join(".")} #{text.encoding} #{text.valid_encoding?} #{text.ascii_only?}"
rescue EncodingError => error
  error.class
end

texts.product(texts) do |first, second|
  puts [show { "#{first}#{second}" }, show { "é#{first}-#{second}" }, show { [first, second].join }, show { [first, second].join(",") }].join(" | ")
end

puts show { "#{1}#{2}" }, show { "#{1}" }, show { "#{1}x" }, show { "#{"b".b}x" }

# Two halves of a character make a whole one.
puts show { "#{"\xC3"}#{"\xA9"}" }, show { ["\xC3", "\xA9"].join }
