{
  "c C s> S< l> L q> Q>" => [-1, 255, -2, 513, -3, 4, -5, 2**64 - 1],
  "n2 N v V*" => [1, 2, 3, 4, 5, 6],
  "g G e E" => [1.5, -2.25, 0.1, Float::INFINITY],
  "a4 A4 Z4 Z* # a comment\n a*" => %w[ab cd efghi j k],
  "B* b5 H* h3" => %w[101000011 11001 c0ffee 1a2],
  "U*" => [65, 0xe9, 0x1f600, 2**31 - 1],
  "w*" => [0, 128, 2**70],
  "C x2 C X C @8 C" => [1, 2, 3, 4],
  "m" => ["binary\0" * 8],
  "m0" => ["ab"],
  "u" => ["uuencoded"],
  "M" => ["caf\xC3\xA9 = x \nend"]
}.each do |template, values|
  packed = values.pack(template)
  p packed.encoding.name, packed.b, packed.unpack(template)
end
p [1].pack("C", buffer: +"ab"), "\1\2\3".unpack("C n n"), "\1\2\3".unpack1("C", offset: 2), ["text"].pack("p").unpack("p")
"\1\2".unpack("C*") { |byte| p byte }

[-> { [].pack("C") }, -> { [1].pack("y") }, -> { [1].pack("a_") }, -> { ["1"].pack("N") }, -> { "a".unpack("x2") },
 -> { "YQ=".unpack("m0") }, -> { "\xC3".unpack("U") }, -> { "".unpack("C", offset: 1) }].each do |mistake|
  mistake.call
rescue ArgumentError, TypeError => e
  puts e.message
end
