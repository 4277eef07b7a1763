class Guarded
  def open(x) = x + 1
  def relay(*all, &block) = open(*all, &block)
  def grow(*all, &block) = all.push(all.pop.succ).then { open(*all, &block) }
  def ask(other, name) = other.public_send(name, 1)
  def method_missing(name, *all) = name == :ghost ? all.sum : super
  define_method(:made) { |x| [self.class, __method__, x] }

  protected def kin(x) = x
  private def hidden(x) = x
end

class Bag
  def initialize(items) = @items = items
  def each = @items.each { |item| yield item }
end

def lookups(hash) = [hash["key"], hash[:key], hash.key?(:key), hash["other"]]
def matches(text) = [text =~ /b(.)/, (/c$/ === text), text.size > 9 ? [$~, binding.eval("$`")] : nil]

guarded = Guarded.new
bags = [Bag.new([1, 2]), Bag.new(%w[a b])]
plain = { "key" => 1, key: 2 }
total = 0
1500.times do |i|
  total += guarded.relay(i) + guarded.grow(i) + guarded.ask(guarded, :open) + guarded.ghost(i, 1) + guarded.made(i).last
  bags[0].each { total += it }
  bags[1].each { total += it.size }
  total += lookups(plain).first + matches("abc").first + (guarded.respond_to?(:late) ? 1 : 0)
end
p total, guarded.made(1), matches("a long way to c"), matches("none")
p(%i[kin hidden absent].map { |name| guarded.ask(guarded, name) rescue $!.message })
p lookups(Hash.new { |_, key| [key, key.frozen?] }), lookups(plain.dup.compare_by_identity)
Guarded.define_method(:late) { 1 }
Guarded.define_method(:method_missing) { |*| :replaced }
Bag.define_method(:each) { :replaced }
p guarded.respond_to?(:late), guarded.ghost(1), bags[0].each { 1 }
