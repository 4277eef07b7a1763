require "probe"

original = "abcdef" * 20
copy = original.dup
p Probe.take_turns(copy) { |seen| p seen[0, 3]; seen.setbyte(1, "R".ord) }[0, 4], original[0, 4]

kept = +"later"
Probe.remember(kept)
p kept
Probe.write_later
p kept, {"!ater" => 1}[kept]

p Probe.build(2), Probe.build(GC.stress ? 5 : 300_000).delete("aB")
p ["plain", "한글", "x".encode("UTF-16LE"), "\xff".b, "x".encode("EUC-KR")].map { Probe.describe(it) }
p Probe.length_after(+"ab") { it << "cde" }
p Probe.map_in_place([1, "two", 3.0], &:inspect)
p Probe.map_in_place((1..(GC.stress ? 100 : 100_000)).to_a, &:to_s).each_with_index.all? { |text, i| text == (i + 1).to_s }
