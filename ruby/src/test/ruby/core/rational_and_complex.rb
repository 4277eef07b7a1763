def attempt
  p yield
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end

p [1/3r + 1/6r, 1/3r - 1, 2/3r * 3/4r, 1 / -3r, 1/3r + 0.5, (2/3r)**-2, (1/4r)**0.5, 7/2r % 1]
p [(5/2r).round, (5/2r).round(half: :even), (22/7r).floor(2), (-22/7r).truncate, (1/3r).to_f]
p [Rational("1.5e-1/3"), Rational(0.5, 2), "3/4 cup".to_r, Rational("x", exception: false)]
p [(333/1000r).rationalize(1/100r), 1/2r <=> 0.5, {1/2r => :half}[2/4r]]
p [(1 + 2i) * (3 - 4i), (1 + 2i) / (3 + 4i), (1.0 + 2i) / 2, (1 + 1i)**8, (1 + 2i)**-1, 1i**2]
p [(3 + 4i).abs, (3 + 4i).conj, Complex.polar(2, Math::PI), Complex(1/2r, 2/3r).numerator]
p [Complex("1.5-i"), "2/3+4jx".to_c, Complex(1i, 1i), Complex(1, Float::NAN), Complex(1, -0.0).to_s]
p [Complex(2, 0) <=> 3, 1i <=> 1i, Complex(2, 0) == 2, 1i.respond_to?(:<)]
attempt { Rational(1, 0) }
attempt { Rational("1/2/3") }
attempt { Complex("1+") }
attempt { 1i.to_f }
