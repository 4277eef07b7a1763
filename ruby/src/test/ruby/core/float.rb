def attempt
  p yield
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end

p [1e14, 1e15, 1234567890123456.5, 1e-4, 1e-5, 5e-324, 2e23, -0.0, 0.1 + 0.2, 1 / 0.0, 0 / 0.0]
p [2.5.round, 2.5.round(half: :even), 2.5.round(half: :down), 2.675.round(2), 1234.5.round(-2)]
p [291.39999999999998.floor(4), 0.07.ceil(2), -1.25.truncate(1), 1e20.to_i, -0.5.ceil]
p [5.5 % -2, -5.5.divmod(2), 1.0 % Float::INFINITY, 1.0**Float::NAN, (-8.0)**(1.0 / 3)]
p [0.75.to_r, 0.3.rationalize, 3.14159.rationalize(0.01), 1.0.next_float, 0.0.eql?(-0.0)]
p [Float("1_0.5e-1"), Float("0x1.8p1"), Float("1."), Float("1e", exception: false), "1.5x".to_f]
p [1.0.step(2.0, 0.1).to_a.last(3), 1.step(by: 0.5, to: 2).to_a, 1.0.step(0, -0.4).size]
p [Math.sqrt(-0.0), Math.log(8, 2), Math.log2(1024), Math.log(10**400).round(9), Math.frexp(48)]
p [Math.gamma(6), Math.gamma(0.5).round(14), Math.lgamma(-0.5).map { it.round(14) }]
p [Math.erf(0.5), Math.erfc(4) * 1e8, Math.asinh(3), Math.acosh(3), Math.atanh(0.3)].map { it.round(13) }
attempt { Float::NAN.round }
attempt { 1.5.divmod(0) }
attempt { 1.5.round(half: :sideways) }
attempt { Float("1.5x") }
attempt { Math.sqrt(-1) }
attempt { Math.sin("1") }
