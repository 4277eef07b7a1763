# One text is translated once, and must still mean what it means in each place.
["first.rb", "second.rb"].each do |path|
  p eval("[__FILE__, __FILE__.frozen?, 'first.rb', -> { __FILE__ }.call]", nil, path)
  p eval("# frozen_string_literal: true\ndef file = __FILE__; [file, file.frozen?]", nil, path)
  p eval("def place = caller_locations(0, 1)[0].path; place", nil, path)
end

class Base
  def call(*arguments, **keywords) = p([arguments, keywords])
end

Class.new(Base) { def call(a, b) = eval("[a, b]") }.new.call(1, 2).then { p it }
Class.new(Base) { def call(b, a) = eval("[a, b]") }.new.call(1, 2).then { p it }
Class.new(Base) { def call(a, *, b) = eval("[a, b]") }.new.call(1, 2, 3).then { p it }
Class.new(Base) { def call(a, b, *) = eval("[a, b]") }.new.call(1, 2, 3).then { p it }

def yields = eval("yield")
p(yields { 1 })
begin
  eval("yield")
rescue SyntaxError => error
  p error.class
end

# Each flip-flop has a state of its own.
p((1..8).select { |n| [(true if (n == 2)..(n == 4)), (true if (n == 3)..(n == 6))].all? })
p [0.0, -0.0, 1.0, 1, -(2**63), 2**63 - 1, 2**64, -1e-320, :é, "\xff".b, "\u00e9".encoding, __ENCODING__]
