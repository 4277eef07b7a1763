# What every generated program starts with. Output lines that start with "#" are Balas's own
# wording, and are not compared with another Ruby's.
$VERBOSE = nil
Thread.report_on_exception = false
$log = []
$fuse = 0
$kept = []
LIMIT = 7
SCALE = 1.5
TABLE = [3, 1, 4, 1, 5]
Pair = Struct.new(:left, :right)
class Trouble < StandardError; end

module Extra
  LIMIT = 2
  def area(n) = super + 100
  def twice(n) = n - 1
end

class Point
  attr_accessor :u, :v
  def initialize(u, v = 2)
    @u = u
    @v = v
  end
  def area(n) = @u + n
  def grow(n) = (@w = n; self)
  def w = @w
  def ==(other) = Point === other && @u == other.u
  def +(other) = Point.new(@u + other, @v)
  def to_ary = [@u, @v]
  def each = (yield @u; yield @v; self)
  def inspect = "P(#{@u.inspect} #{@v.inspect} #{@w.inspect})"
  alias to_s inspect
end

class Corner < Point
  def initialize(u, v = 3) = (@z = v; super)
  def area(n) = super(n) - 1
end

class Ghost
  def method_missing(name, *arguments) = name.end_with?("=") ? arguments[0] : arguments.size
  def respond_to_missing?(*) = false
  def inspect = "ghost"
  alias to_s inspect
end

class Base
  attr_accessor :n
  alias evaluate eval
  alias scope binding
  def reset = (@n = 1; @f = 0.5; @any = nil; @point = Point.new(1); @list = [1, 2, 3]; $g = 2; @@c = 3)
  def t(value) = ($log << value; value)
  def same(value) = value
  def twice(n) = n + n
  def half(x) = x / 2
  def down(n, sum) = n > 0 ? down(n - 1, sum + n) : sum
  def optional(a, b = a + 1, c = 3) = a + b - c
  def keywords(a, k: 1, j: k + a) = a + k - j
  def required(k:, **others) = k + others.size
  def rest(*all) = all.size + (all[0] || 0)
  def post(a, *middle, z) = a - z + middle.size
  def wide(a, b, c, d, e, f, g, h, i) = a + e - i
  def forward(...) = keywords(...)
  def anonymous(*, **, &) = optional(*, **, &)
  ruby2_keywords def delegate(*all) = keywords(*all)
  define_method(:defined) { |a, b = 1| a - b }
  def once(value) = yield(value)
  def both(a, b) = yield(a, b)
  def spread(list) = yield(*list)
  def named(a) = yield(a, k: 2)
  def maybe(a) = block_given? ? yield(a) : a
  def repeat(n) = (i = 0; (yield i; i += 1) while i < n; i)
  def relay(a, &block) = once(a, &block)
  def nested(a) = once(a) { |b| yield b }
  def called(a, &block) = block.call(a)
  def keep(a, &block) = ($kept[0] = block; a)
  def abandon(n) = (keep(n) { }; under_kept(n > 4 ? "return 3" : "1"); 2)
  def under_kept(code) = $kept[0]&.binding&.eval(code)
  def guarded(a)
    yield a
  ensure
    $log << :ensured
  end
  def rescued(a)
    yield a
  rescue Trouble, ZeroDivisionError
    -1
  end
  def check(n) = n & 3 == 3 ? raise(Trouble, "three") : n
  # These two do nothing until the fuse that `arm` lit has burnt down.
  def tick = (($fuse += 1) == 0 && $enemy.call(self, nil); nil)
  def expose(&block) = ($fuse += 1) == 0 && $enemy.call(self, block.binding)
  def inspect = "subject"
end

def arm(fuse, &enemy) = ($fuse = fuse; $enemy = enemy)

def run(subject, count)
  count.times do |n|
    subject.reset
    begin
      $log << catch(:out) { yield subject, n }
    rescue StandardError => error
      $log << error.class
      puts "# #{error.message.tr("\n", " ")} #{error.backtrace}" unless error.message.include?("0x")
    end
    p $log << subject.n << $g
    $log = []
  end
end
