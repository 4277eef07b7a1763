# What `bench mutate` feeds besides source. Each row is a name, a reader, and samples of its input.
require "json"

$VERBOSE = nil
Regexp.timeout = 1

Pair = Struct.new(:left, :right)
Point = Data.define(:x, :y)
module Marked; end
class Text < String; end

class Plain
  def initialize = (@a = 1; @b = [self])
end

class Dumped
  def marshal_dump = [1, "two"]
  def marshal_load(parts) = @parts = parts
end

class Packed
  def _dump(_) = "packed"
  def self._load(_) = new
end

TIME = Time.at(1_700_000_000, 123_456_789, :nsec, in: "+09:00")
ARGUMENTS = [[1, -2, 3, 65], [2**70, -(2**64), 0.5, 3r], %w[é text 12 a], [1.5e300, Float::NAN, -0.0, nil],
             [{ a: 1, b: "x" }], [5, "text", 7, 2.5]]

objects = [
  [nil, true, 1, -300, 2**40, -(2**70), 1.5, :a, :a, :é], ["é", "x".b, "y".encode("UTF-16LE"), Text.new("t")],
  { 1 => [2], a: {} }, Hash.new(3), {}.compare_by_identity, [1..2, "a"..., /a(b)/i], [3r, 2i], TIME, TIME.getutc,
  Pair.new(1, "r"), Point.new(1, 2), Plain.new, Dumped.new, Packed.new, [].extend(Marked), [String, Kernel],
  KeyError.new("lost"), NameError.new("no", :name), Set[1, :b],
]

# The result is used as well, since a reader may leave an object half made.
def use(object) = [object.inspect, object.hash, object == object.dup, Marshal.dump(object)]

def each_arguments
  ARGUMENTS.each do |arguments|
    yield arguments
  rescue ArgumentError, TypeError, KeyError, RangeError
    next
  end
end

directives = ["C2 s> l< q", "a3 A* Z5 x2 X", "U* w N", "m0 u M", "B8 h* H3 b", "d e g G F", "@4 n v V J", "i! L_ j # c\n c"]

[
  ["Marshal", ->(data) { use(Marshal.load(data)) }, *objects.map { Marshal.dump(it) }],
  ["sprintf", ->(text) { each_arguments { format(text, *it) } },
   "%d %5s %-8.3f", "%+08x %#o % b", "%2$s %1$*3$d", "%<a>5.2e %{b}", "%c %p %%", "%.10g %#a %E", "%*d %.*s", "%#.5B %u %X"],
  ["pack", ->(text) { each_arguments { it.pack(text) } }, *directives],
  ["unpack", ->(text) { ["\xE3\x81\x82 abc=\n\xFF\x00".b * 3, "", text].each { it.unpack(text) } }, *directives],
  ["strftime", ->(text) { TIME.strftime(text) },
   "%Y-%m-%d %H:%M:%S.%L %z", "%-5j %^a %#b %010s", "%::z %_10:z %12N %EY %Od", "%c %x %r %U %G-%V %%"],
  ["Regexp", ->(text) { use("ab é 12\nab".gsub(Regexp.new(text), '\1\k<a>')) },
   '(?<a>a|b)+\k<a>\g<a>', '[[:alpha:]&&[^b]]\d{1,2}?', '(?i-m:é)\p{Latin}\u{61 62}\xC3\xA9', '(?<=a)(?!c)(?>b*)\K$',
   '(a)?(?(1)b|c)(?~ab)\R\X\h'],
  ["numbers", ->(text) { %i[Integer Float Rational Complex].each { send(it, text, exception: false) }; [text.to_i(16), text.to_f, text.to_c] },
   "-0x1f_ff", "1_000.25", "0x1.8p3", "3/4", "1.5+2i", "1@2", " 0b101 "],
  ["JSON", ->(text) { JSON.generate(JSON.parse(text)) }, '{"a": [1, -2.5e3, null], "b": {"c": "\u00e9\ud83d\ude00\n"}}', "[true, /* c */ false]"],
]
