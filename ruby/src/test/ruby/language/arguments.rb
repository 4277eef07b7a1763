require_relative "fixtures/show"

def mixed(a, b = a * 2, *c, d, e: b + 1, f:, **g, &h) = [a, b, c, d, e, f, g, h&.call]
def optional(a = 1, b = a + 1, c = (d = b + 1)) = [a, b, c, d]
def spread((a, b), (c, *d), e = nil) = [a, b, c, d, e]
def keys(a: 1, b: a + 1, if: 3) = [a, b, binding.local_variable_get(:if)]
def all(*list, **table) = [list, table]
def list(*list) = list
def no_keys(a = nil, **nil) = a
def forward(...) = all(0, ...)
def anonymous(*, **, &) = [all(*, 9, **, &), [*], { ** }]
def repeated(_, _, _a, _a) = [_, _a]
def many(a, b, c, d, e, f, g, h, i, j) = [j, i, h, g, f, e, d, c, b, a]
def early(a = (return :early if self)) = a
def change(*list, **table) = (list << 1; table[:x] = 1)
ruby2_keywords def delegate(*arguments) = all(*arguments)

show { mixed(1, 2, f: 3) }
show { mixed(1, 2, 3, 4, 5, f: 6, e: 7, "x" => 8) { 9 } }
show { mixed(1, f: 1) }
show { mixed(1, 2) }
show { [optional, optional(5), optional(5, nil, 0)] }
show { optional(1, 2, 3, 4) }
show { [spread([1, 2, 3], [4, 5]), spread(1, nil, 2)] }
show { [keys, keys(a: 5), keys(if: 0, b: nil), keys(**{}), keys(**nil)] }
show { keys(c: 1, d: 2) }
show { keys({ a: 1 }) }
show { [all({ a: 1 }), all(a: 1), all(*[{ a: 1 }]), all(1 => 2), list(a: 1), list(**{})] }
show { all(*[1], 2, *[3], a: 1, **[[:a, 2], [:b, 3]].to_h, c: 4) }
show { no_keys({ a: 1 }) }
show { no_keys(a: 1) }
show { [forward, forward(1, a: 2), forward({ a: 2 }), anonymous(1, a: 2)] }
show { [delegate(1, a: 2), delegate({ a: 2 }), delegate] }
show { [repeated(1, 2, 3, 4), many(*1..10), many(1, 2.0, 3, 4, 5, 6, 7, 8, 9, :j), early, early(1)] }
show { given = [0]; table = { a: 1 }; change(*given, **table); [given, table] }
show { given = [1, 2, proc { 3 }]; list(*given, &given.pop).size }
show { given = [1]; list(*given, given.pop) }
show { steps { |log| (log << 1; method(:all)).call((log << 2), k: (log << 3), &(log << 4; nil)) } }
show { a = 1; all(a, a += 1, k: a, l: a += 1) }
show { all(*Class.new { def to_a = [1] }.new, **Class.new { def to_hash = { a: 2 } }.new) }
show { list(&1) }
show { %i[mixed spread no_keys forward anonymous].map { [method(it).arity, method(it).parameters] } }
