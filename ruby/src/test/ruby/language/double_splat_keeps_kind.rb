class Options < Hash; end

def collect(**rest) = rest
def beside(known: 1, **rest) = rest
def last(*values) = values.last
def forward(...) = collect(...)
def anonymous(**) = collect(**)
ruby2_keywords def delegate(*values) = collect(*values)

def describe(hash) = [hash.class, hash.to_a, hash.compare_by_identity?, hash[:absent]]

twins = {}.compare_by_identity
2.times { twins["key".dup] = it }
computed = Hash.new { |_, key| key.size }.update(a: 1)

[twins, Hash.new(5).update(a: 1), computed, Options[a: 1]].each do |given|
  p Array.new(5) { [collect(**given), beside(**given), forward(**given), anonymous(**given)].map { describe(it) }.uniq }.uniq
  p describe(last(**given)), describe(delegate(**given))
  p describe({**given}), describe(collect(b: 2, **given))
end

frozen = {a: 1}.freeze
collect(**frozen)[:b] = 2
p frozen, collect(**nil)
