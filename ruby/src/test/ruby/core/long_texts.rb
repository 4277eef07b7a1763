# Searches and conversions take several bytes at a time, so each is tried at many lengths and offsets.
require "cgi/escape"
require "stringio"
require "zlib"

RANDOM = Random.new(7)
PLAIN = %w[a a b c z] + ["\n", " ", "\0", "\x7F"]
WIDE = PLAIN + %w[é ÿ ߿ ࠀ 한 ￿ 😀] + ["\u{D7FF}", "\u{10FFFF}"]
FAULTY = WIDE + ["\x80", "\xC0\x80", "\xC2", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xEA\xB0", "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80", "\xF0\x9F\x98", "\xFF"]

def pick(choices) = choices[RANDOM.rand(choices.size)]

# Long ones begin inside the bytes of another string.
def text(pieces, most = 150)
  whole = "head" + Array.new(RANDOM.rand(most)) { RANDOM.rand(3) == 0 ? pick(pieces) : "a" }.join
  whole.byteslice(RANDOM.rand(5)..)
end

def describe(value) = value.is_a?(String) ? [value.b, value.encoding, value.valid_encoding?, value.ascii_only?] : value

def check(name, alphabets = [PLAIN, WIDE])
  sums = alphabets.map do |pieces|
    Array.new(300) do
      describe(yield(text(pieces), pieces))
    rescue EncodingError, ArgumentError => error
      error.class
    end.then { Zlib.crc32(Marshal.dump(it.inspect.b)) }
  end
  puts "#{name}: #{sums}"
end

check("index") { |whole, pieces| whole.index(text(pieces, 6)[4..] || "", RANDOM.rand(40)) }
check("index of a part") { |whole| whole.index(whole[RANDOM.rand(whole.size + 1), RANDOM.rand(50)]) }
check("rindex") { |whole, pieces| whole.rindex(pick(pieces) + pick(pieces), RANDOM.rand(200)) }
check("rindex of a part") { |whole| whole.rindex(whole[RANDOM.rand(whole.size + 1), RANDOM.rand(50)]) }
check("bytes", [FAULTY]) { |whole, pieces| whole.b.byteindex(pick(pieces).b) }
check("count") { |whole| whole.count(pick(PLAIN)) }
check("size", [WIDE, FAULTY]) { |whole| whole.size }
check("slice") { |whole| whole[RANDOM.rand(160), RANDOM.rand(160)] }
check("validity", [FAULTY]) { |_, pieces| text(WIDE) + pick(pieces) + text(PLAIN, 60) }
check("sum", [FAULTY]) { |whole, pieces| [whole, pick(pieces)].each(&:valid_encoding?).inject(:+) + "\x80" }
check("scrub", [WIDE, FAULTY]) { |whole| whole.scrub { "<#{it.unpack1("H*")}>" } }
check("tr") { |whole| whole.tr(pick(%w[a-c ab ^a z-a aa é]), pick(%w[x x-z ab])) }
check("tr!") { |whole| whole.dup.tr!(pick(%w[a-c ab qr]), pick(%w[xy ab])) }
check("strip") { |whole| whole.delete("head").strip }
check("escape", [WIDE + %w[& < > " ' ~]]) { |whole| CGI.escapeHTML(whole) + CGI.escape(whole) + CGI.escapeURIComponent(whole) }
check("number") { Array.new(RANDOM.rand(24)) { RANDOM.rand(9) == 0 ? pick(%w[. . _ e - x]) : RANDOM.rand(10) }.join.then { [it.to_i, Integer(it, exception: false), it.to_f] } }
check("inspect", [WIDE + ['"', "#", "{", "\\"], FAULTY]) { |whole| whole.b.inspect + whole.scrub.encode("EUC-KR", undef: :replace).inspect }
check("pad") { |whole| whole[0, 9].center(RANDOM.rand(60), pick([" ", "é", "ab"])) }
check("case") { |whole| whole.upcase.swapcase.capitalize + whole.upcase.downcase }
check("gets") { |whole, pieces| StringIO.new(whole).each_line(pick(pieces) + pick(["", "a", "aa"]), 1 + RANDOM.rand(90)).map(&:b) }
check("sort") { |whole| whole.split("a").sort.join(",") }
%w[UTF-16LE UTF-16BE UTF-32LE UTF-32BE ISO-8859-1].each do |form|
  check("to #{form}", [PLAIN + %w[é ÿ], WIDE, FAULTY]) { |whole| whole.encode(form) }
  check("from #{form}", [WIDE]) { |whole| whole.encode(form, undef: :replace).encode("UTF-8") }
  check("damaged #{form}", [WIDE]) do |whole|
    bytes = whole.encode(form, undef: :replace).b
    bytes.insert(RANDOM.rand(bytes.size + 1), pick(["\xD8\xD8", "\xDC\xDC", "\0", "\0\x11\x11\0", "\0\xD8\0\0"]).b)
    bytes.force_encoding(form).encode("UTF-8")
  end
end
%w[m m0].each do |directive|
  check("unpack #{directive}", [FAULTY]) do |whole|
    packed = [whole].pack(directive)
    packed[-RANDOM.rand(1..8), RANDOM.rand(2)] = pick(["", "=", "B", "\n", "*"]) if packed.size > 8
    packed.unpack1(directive)
  end
end
[1535, 1536, 1537, 3072, 5000].each do |size|
  packed = [data = RANDOM.bytes(size)].pack("m0")
  p [packed.sum, packed.unpack1("m0") == data, ((packed + packed).unpack1("m0").size rescue $!.class)]
end

# Places in a long string are remembered, and must not outlast any change to it or to a copy.
strings = [text(WIDE, 3000) + "é" * 400]
place = 0
answers = Array.new(6000) do
  string = RANDOM.rand(20) == 0 ? strings.rotate!.first : strings.first
  place = RANDOM.rand(9) == 0 ? RANDOM.rand(string.size + 3) : (place + RANDOM.rand(-30..30)).abs % (string.size + 2)
  case RANDOM.rand(60)
  when 0 then string << pick(WIDE)
  when 1 then string[place % string.size, 2] = pick(%w[é aa 한 abc 😀])
  when 2 then string.chop! && string << pick(WIDE)
  when 3 then string.slice!(0)
  when 4 then string.bytesplice(string.byteindex("aa"), 2, "é")
  when 5 then string.byteindex("é")&.then { string.setbyte(it, 97) && string.setbyte(it + 1, 97) }
  when 6 then strings.size < 5 ? strings << string.dup : strings[-1] = string[..-9]
  end
  [string.size, string[place, 3]&.b, string.index("한", place), string.rindex("é", place)]
end
p Zlib.crc32(answers.inspect)
