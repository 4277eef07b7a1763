require "strscan"

s = StringScanner.new("café 12 -0x1f rest\nnext")
p s.scan(/(?<word>\p{L}+)(x)?/), s[:word], s.captures, s.named_captures, s.pos, s.charpos, s
p s.skip(" "), s.scan_integer, s.scan(/\A /), s.scan_integer(base: 16), s.pre_match, s.post_match
p s.check_until(/st/), s.exist?("t"), s.scan_until(/\n/), s.bol?, s.unscan.rest, s.peek(2)
p s.scan(/z/), s.matched?, s.getch, s.scan_byte, s.terminate.eos?, s
fixed = StringScanner.new("ab", fixed_anchor: true)
p fixed.getch, fixed.scan(/\Ab/), fixed.scan(/(?<=a)b/)
[-> { s.unscan }, -> { s.pos = 99 }, -> { s.scan(1) }].each do |attempt|
  attempt.call
rescue => e
  p e.class
end
