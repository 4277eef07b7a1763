def attempt
  p yield
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end

max = 2**63 - 1
min = -max - 1
p [max + 1, min - 1, max * 2, -min, min.abs, min / -1, max.succ.pred.class]
p [7 / -2, 7 % -2, -7.remainder(2), 7.divmod(-2.0), (10**25).divmod(-7), 7.ceildiv(2)]
p [2**-2, 2**0.5, (-8)**0.5, 3.pow(1000, -7), (10**400).fdiv(10**399), 4**Rational(1, 2)]
p [1 << 63, -1 << 63, 1 << -1, -5 >> 100, (1 << 70) >> 68, ~(1 << 70), (1 << 70 | 5) & -2]
p [0b1101[2], 0b1101[1, 2], 0b1101[1..], -1[200], 255.bit_length, 6.allbits?(2), 6.nobits?(1)]
p [2**53 + 1 == 2.0**53, 2**53 + 1 > 2.0**53, 1 <=> Float::NAN, 1 <=> "1", 1 == 1r]
p [25.round(-1), 25.round(-1, half: :even), -21.floor(-1), -21.ceil(-1), -29.truncate(-1), 1.ceil(-20)]
p [255.to_s(16), 1234.digits, (7**90).digits(7).tally, 12.gcdlcm(-18), Integer.sqrt(10**40 - 1)]
p [65.chr, 200.chr.encoding, 0x263a.chr("UTF-8").bytes]
p [Integer("0x_f", exception: false), Integer(" -0b1_1 "), Integer("017"), Integer("z", 36), Integer(2.9)]
p [3.times.to_a, 1.upto(3.5).to_a, 3.downto(1).size, max.upto(max + 1).to_a, 10.step(1, -4).to_a]
attempt { 1 / 0 }
attempt { 1 + nil }
attempt { 1 < "2" }
attempt { 1 & 1.5 }
attempt { 2**(2**64) }
attempt { 1 << 2**70 }
attempt { 256.chr }
attempt { Integer("1__0") }
attempt { Integer(nil) }
