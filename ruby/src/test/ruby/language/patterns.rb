require_relative "fixtures/show"

Point = Struct.new(:x, :y)
Size = Data.define(:width, :height)

def shape(value)
  case value
  in nil | true then :flag
  in Integer | Float => n if n < 0 then [:negative, n]
  in ..9 unless value == 5 then :digit
  in String | /name/ then :text
  in [] then :empty
  in Point[x, 0] then [:axis, x]
  in [Integer => a, [b, *]] then [a, b]
  in [first, *middle, :end] then [first, middle]
  in [*before, :mark, after, *rest] then [before, after, rest]
  in Size(width:, height: ^width) then [:square, width]
  in { kind: :exact, **nil } then :exact
  in { kind:, **rest } then [kind, rest]
  in {} then :no_keys
  else :other
  end
end

class Counted
  attr_reader :calls

  def initialize = @calls = []
  def deconstruct = (@calls << :list; [1, 2])
  def deconstruct_keys(keys) = (@calls << keys; { a: 1, b: 2 })
end

show { [nil, -1, -0.5, 3, 5, "a", :name, [], Point.new(4, 0), Point.new(4, 1)].map { shape(it) } }
show { [[1, [2, 3]], [1, 2, 3, :end], [1, :mark, 2, 3], [:mark], Size.new(2, 2), Size.new(2, 3)].map { shape(it) } }
show { [{ kind: :exact }, { kind: :exact, more: 1 }, {}, { other: 1 }].map { shape(it) } }
show { @limit = 3; n = 2; [(3 in ^@limit), (3 in ^(n + 1)), (3 in ^n), (3 in -> { it.odd? }), ([1, 2] in [_, _])] }
show { { a: [1, { b: 2 }], "c d": nil } => { a: [x, { b: }], "c d": y }; [x, b, y] }
show { [1, 2, 3] => a, *b; [1] => c,; [a, b, c] }
show { counted = Counted.new; case counted; in [0] then 0; in [0, 0] then 1; in { a: 0 } then 2; in { b:, **r } then 3; end; counted.calls }
show { 1 => String }
show { [1, 2] => [a] }
show { [1] => [a, b, *] }
show { [1] => [*, 2, *] }
show { 1 => [a] }
show { 1 => { a: } }
show { { a: 1 } => { b: } }
show { { a: 1, b: 2 } => { a:, **nil } }
show { case 1; in a if a > 1 then a; end }
show { case 1; in 2 then 2; in 3 then 3; end }
show { Class.new { def deconstruct = 1 }.new in [] }
show { Class.new { def deconstruct_keys(_) = 1 }.new in { a: } }
