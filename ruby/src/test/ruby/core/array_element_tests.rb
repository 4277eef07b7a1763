# What Array asks of its elements, where it knows some answers without asking.
RANDOM = Random.new(5)
POOLS = [[*0..40], [*0..9000], [1.0, 1, 2.5, 2, 0.0], [*:a..:z, nil, true], [*"a".."ab", :a], [[1], [2], [1.0], 2**70, 2**70 + 1]].freeze

def list(pool, size) = Array.new(RANDOM.rand(size)) { pool[RANDOM.rand(pool.size)].dup }

POOLS.product([4, 20, 100, 20_000]) do |pool, size|
  a, b = list(pool, size), list(pool, size)
  answers = [a - b, a & b, a | b, a.union(b, a), a.uniq, a.uniq(&:class), a.intersect?(b),
             a.include?(b[0]), a.index(b[1]), a.count(b[0]), a.dup.then { [it.delete(b[0]) { :none }, it] }]
  p answers.map { it.inspect.sum(32) }
end

Clashing = Struct.new(:number) { def hash = 1 }
p Array.new(60) { Clashing.new(it % 7) }.uniq.map(&:number)

class Loud
  def ==(other) = puts("asked about #{other.inspect}") || other == :a
end
p [:b, Object, nil, Loud.new, :a, Loud.new].then { [it.delete(:a).class, it] }
p((["a"].freeze.delete("a") rescue $!.class), ["a"].freeze.delete("b"))

special = +"x"
def special.==(_) = true
p ["a", "b", special, "c"].index("c")

# An element changes the rules midway.
class Plain; end
meddler = Object.new
def meddler.==(_) = Plain.define_method(:==) { |_| true } && false
p [Plain.new, meddler, Plain.new].index(:anything)

def meddler.to_s = Symbol.define_method(:to_str) { "text" } && "meddler"
p [1, 2.5, :a, [3, :b], meddler, :c].join(" ")
Symbol.remove_method(:to_str)

p [[0.1] * 10, [1, 2r, 0.1, 1e100, -1e100], [2**62] * 3, [0.5, 1i, 0.25], [Float::INFINITY, 1.0], []].map { |terms| [terms.sum, terms.sum { it }] }
p %w[a b].sum("") { it * 2 }, [1, 2].then { |terms| terms.sum { terms << 5 if terms.size < 4; it } }

keys = Marshal.load(Marshal.dump([{ "a".dup => 1 }, { "a".dup => 2 }])).flat_map(&:keys)
p keys[0].equal?(keys[1])
