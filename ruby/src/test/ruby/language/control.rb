require_relative "fixtures/show"

def kind(value)
  case value
  when 0, 1 then :small
  when 2..9, *[10, 11] then :medium
  when "text", :name then :word
  when /(a+)/ then $1
  when Float, nil then :odd
  when ->(v) { v == [] } then :empty
  end
end

show { [nil, false, 0, ""].map { |v| [(:a if v), (:b unless v), v ? 1 : 2, !v, (not v)] } }
show { [1, 2, 3].map { |n| if n == 1 then :a elsif n == 2 then :b else :c end } }
show { [nil && 1, 1 && 2, false || nil, 1 || 2, (nil or 3), (1 and nil), (() || 4)] }
show { steps { |log| log << 1 if (log << :a; nil) || (log << :b) && !(log << :c; false) } }
show { [0, 1.0, 5, 11, "text", :name, "baa", 12.5, nil, [], 99].map { kind(it) } }
show { [1, 2, 3].map { |n| case when n < 2 then :low when *[nil, n == 2] then :mid else :high end } }
show { n = 1; case n when (n = 2) then :second when 1 then :first end }
show { i = 0; i += 1 while i < 5; i -= 2 until i < 0; i }
show { i = 0; begin i += 1 end while false; begin i += 1 end until true; i }
show { i = 0; [while true do break i, 1 if (i += 1) > 3 end, while false do end] }
show { steps { |log| i = 0; while (i += 1) < 6; next if i.even?; log << i; end } }
show { steps { |log| i = 0; while (i += 1) < 3; log << i; redo if log.size == 1; end } }
show { steps { |log| [1, 2].each { |n| log << n; redo if log.size == 2 } } }
show { i = 0; while (i += 1; break :out if i > 2; true) do end }
show { i = n = 0; while i < 4; j = 0; while true; break if (j += 1) > i; n += j; end; i += 1; end; n }
show { x = 1; i = 0; (x *= i == 2 ? 1.5 : 2**30; i += 1) while i < 5; x }
show { x = 1; x *= 1_000_003 while x < 10**30; x }
show { for i in 1..3 do last = i end; [i, last] }
show { steps { |log| for a, (b, *c) in [[1, [2, 3]], [4]] do log << [a, b, c] end } }
show { steps { |log| for k, v in { a: 1 } do log << [k, v] end; for @item in [7] do log << @item end } }
show { [for i in [1, 2] do end, for i in [1, 2] do break i * 5 end] }
show { procs = []; for i in 1..2 do procs << -> { i } end; procs.map(&:call) }
show { (1..12).select { |n| true if (n % 4 == 1)..(n % 2 == 1) } }
show { (1..12).select { |n| true if (n % 6 == 1)...(n % 2 == 1) } }
show { n = 0; [loop { break n if (n += 1) == 3 }, loop { raise StopIteration }] }
show { catch(:a) { catch(:b) { 3.times { |n| throw :a, n if n == 2 } }; :missed } }
show { [nil&.foo(raise), false&.to_s, "a"&.upcase&.succ] }
show { steps { |log| i = 0; log << i while (i += 1; redo if i == 3; i < 3) } }
show { steps { |log| for *list in [[1, 2], 3] do log << list end } }
