require_relative "fixtures/show"

show { [1_000, 0x1f, 0b101, 0o17, -0.0, 1e3, 2**64, 18446744073709551616, -9223372036854775808] }
show { [3r, 1.5r, 2i, 1.5ri, ?a, ?\n, ?\C-a, __LINE__, __ENCODING__, File.basename(__FILE__)] }
show { ["a\tb\u00e9\x41\101", 'a\tb\'', %q(a(b)c), %Q[#{1}], "a" 'b' "#{:c}", "\xff".valid_encoding?] }
show { [:a, :"a b", %s(c), :"x#{1}", :[]=, %i[a b], %I[a#{1} b], %w[a\ b c], %W[a#{1}b \n]] }
show { <<~ONE + <<-'TWO' }
  first
    second #{1 + 1}
  joined \
  line
ONE
  raw #{1}
  TWO
show { Array.new(2) { <<~TEXT << "!" } }
  fresh
  each time
TEXT
show { Array.new(2) { "a" "b" }.then { |a, b| [a.equal?(b), a.frozen?] } }
show { Array.new(2) { "a".freeze }.then { |a, b| a.equal?(b) } }
show { eval("# frozen_string_literal: true\n['a', 'a' 'b', \"\#{1}\"].map(&:frozen?)") }
show { @word = "i"; $word = "g"; "#@word #$word #{nil} #{[1, :a]} #{}" }
show { text = +"a"; "#{text}#{text << "b"}" }
show { "#{Class.new { def to_s = 1 }.new}".match?(/\A#<#<Class/) }
show { ["#{"é".encode("ISO-8859-1")}a".encoding, "\u00e9#{1}".encoding] }
show { "é#{"\xff".b}" }
show { [/a/ix, %r{a/b}m, /#{"a."}b/, /\d/n.options, /é/.encoding, /a/.frozen?] }
show { [1, 2].map { |n| /#{n}/o } }
show { [1..2, 1...2, (1..), (..2), "a".."c", 1.0..2, (1..2).frozen?] }
show { 1.."a" }
show { rest = [2, 3]; [1, *rest, *nil, *4..5, *{ a: 1 }, *6, [*rest].equal?(rest)] }
show { none = {}; [[**none], [1, a: 2], [1, **none]] }
show { x = 1; more = { b: 2, a: 3 }; { a: 0, x:, "c d": 4, "e#{x}": 5, **more, **nil, 1 => 2 } }
show { key = +"k"; table = { key => 1 }; key << "!"; [table, table.keys[0].frozen?] }
show { { **1 } }
show { eval("[#{(1..300).to_a.join(",")}]").sum }
show { eval("{#{(1..300).map { "#{it} => -#{it}" }.join(",")}}").sum { |k, v| k - v } }
show { Class.new { def `(text) = text.upcase; def run = [`a`, %x(b#{1})] }.new.run }
show { Module.new.module_eval("# shareable_constant_value: literal\nA = [{ k: 'v' }]; [A, A[0], A[0][:k]].map(&:frozen?)") }
