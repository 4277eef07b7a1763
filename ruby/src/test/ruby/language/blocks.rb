require_relative "fixtures/show"

def give(*values, **keys) = yield(*values, **keys)
def pair = yield([1, 2])
def keep(&block) = block
def nested = [1].map { [2].map { |n| yield n } }
def first_even(list) = (list.each { |n| return n if n.even? }; :none)
def escaped = proc { return 1 }
def counter = (n = 0; [-> { n += 1 }, -> { n }])
def asked = [block_given?, defined?(yield)]

def from_lambda
  value = -> { [1].each { return :inner }; :missed }.call
  [value, lambda { break :broke }.call, lambda { next 1, 2 }.call]
end

show { [pair { |a| a }, pair { |a,| a }, pair { |a, b, c| [a, b, c] }, pair { |*a| a }, pair { }] }
show { [pair { |a, *b| b }, pair { |a = 5| a }, pair { |a = 5, b = 6| b }, pair { |*a, b| a }] }
show { [pair { |a, k: 1| a }, pair { |a, **k| a }, pair { |a, &b| a }, pair { |(a, b), c| [a, b, c] }] }
show { [give { |a| a }, give(1, 2) { |a| a }, give(1, k: 2) { |a, k:| k }, give(k: 2) { |a| a }] }
show { [pair { it }, pair { _1 }, pair { [_2, _1] }, give(1, 2) { it }, [[1]].map { it.map { it + 1 } }] }
show { [proc { it }.parameters, lambda { it }.parameters, proc { _2 }.arity] }
show { give(Class.new { def to_ary = [1, 2] }.new) { |a, b| b } }
show { pair(&->(a, b) { a }) }
show { [pair(&:size), give(1, 2, &:+), pair(&method(:Array)), give(:a, &{ a: 1 })] }
show { a = 1; b = 2; give(3) { |a; b| b = a }; [a, b] }
show { a = 1; give { give { a += 1; inner = 1 } }; [a, defined?(inner)] }
show { steps { |log| 2.times { |n| log << local = (local || n) } } }
show { (1..3).map { |n| -> { n += 1 } }.map { it.call + it.call } }
show { up, read = counter; up.(); up[]; read.yield }
show { nested { it * 2 } }
show { nested }
show { [asked, asked { }, asked(&nil)] }
show { [first_even([1, 4, 6]), first_even([1]), from_lambda] }
show { [give { next 1; 2 }, give { break 3; 4 }, give { break }, nested { break :far }] }
show { [1, 2].each { |a| [3, 4].each { |b| break } }.map { |n| next -n if n > 1; n } }
show { escaped.call }
show { keep { break 1 }.call }
show { Thread.new { begin; return; rescue LocalJumpError => e; e.reason; end }.value }
show { block = proc { }; [keep(&block).equal?(block), keep, keep(&-> { }).lambda?] }
show { ->(a, b = a + 1, *c, d: 4, &e) { [a, b, c, d, e.call] }.(1) { 5 } }
show { ->(a) { }.call }
show { factorial = ->(n) { n < 2 ? 1 : n * factorial[n - 1] }; factorial[25] }
show { a = 1; scope = keep { }.binding; scope.local_variable_set(:a, 2.5); a + 1 }
show { 5.instance_exec(2) { |n| give { self * n } } }
show { [pair { |a = 5, *b| [a, b] }, pair { |a = 5, b| [a, b] }] }
