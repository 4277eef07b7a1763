require_relative "fixtures/show"

class Box
  attr_reader :log

  def initialize(value = nil) = (@value, @log = value, [])
  def value = (@log << :get; @value)
  def [](*keys) = (@log << [:at, *keys]; @value)

  def value=(value)
    @log << [:set, @value = value]
    :ignored
  end

  def []=(*arguments)
    @log << [:put, *arguments]
    :ignored
  end

  def bump = self.secret += 1

  private

  def secret = 1

  def secret=(value)
    @value = value
  end
end

show { a = b = 1; a += 2; b <<= 3; a **= 2; [a, b] }
show { a = 1; [a, a = 2, a += (a = 5), a] }
show { a = 1; a = [a, a + (a = 10), a] }
show { a = 1; a = { a => a }; a = (a.size == 1 ? [a] : a); a = a && [a, a] }
show { a = nil; b = 1; a ||= 2; a ||= 3; b &&= 4; c &&= 5; [a, b, c] }
show { a = 1; begin; a = Integer("x"); rescue ArgumentError; end; a }
show { a = 1; begin; a = [2, raise("no")]; rescue RuntimeError; end; a }
show { a, b = 1, 2; a, b = b, a; [a, b] }
show { a, b, c = 1, 2; d, = 3, 4; e = 5, 6; f = *nil; [a, b, c, d, e, f] }
show { [[], [1], [1, 2, 3, 4]].map { |list| a, *b, c, d = list; [a, b, c, d] } }
show { a, (b, (c, *d)), *, e = 1, [2, [3, 4]], 5, 6; [a, b, c, d, e] }
show { pair = Class.new { def to_ary = [1, 2] }.new; [(a, b = pair).equal?(pair), a, b] }
show { a, b = Class.new { def self.name = "Odd"; def to_ary = nil }.new; [a.class.name, b] }
show { list = [1, 2]; list[1], list[0] = list; list }
show { list = [1, 2]; *copy = list; copy.equal?(list) }
show { steps { |log| (log << :a; Box.new).value, (log << :b; Box.new)[0] = (log << :c), (log << :d) } }
show { box = Box.new; [(box.value = 1), (box[1, 2] = 3), box.send(:value=, 4), box.log] }
show { box = Box.new(1); [box.value += 1, box.value ||= 9, box.value &&= 7, box.log] }
show { box = Box.new(1); keys = [1, 2]; [box[*keys] += 1, box[0, *keys, 3] &&= 5, keys, box.log] }
show { list = [0, 0]; i = 0; list[i] += (i = 1); list[i] = (i = 0) + 5; list }
show { steps { |log| nothing = nil; log << (nothing&.value = log << 1) << (nothing&.value += 1) } }
show { Box.new.bump }
show { Box.new.secret = 1 }
show { @a, $b = 1, 2; @a += $b; $b *= @a; @c ||= 4; $d ||= 5; [@a, $b, @c, $d] }
show { m = Module.new; m::A = 1; m::B ||= 2; m::B ||= 3; m::C, m::D = 4, 5; m.constants.sort.map { m.const_get(it) } }
show { a = raise("x") rescue 1; b, c = raise("y") rescue [2, 3]; [a, b, c] }
show { /(?<word>[a-z]+)(?<digit>\d)?/ =~ "12 ab"; [word, digit] }
show { /(?<word>x)/ =~ "y"; word }
show { Object.new.freeze.instance_eval { @a = 1 } rescue $!.class }
