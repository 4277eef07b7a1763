require "bigdecimal"
require "bigdecimal/util"
require "bigdecimal/math"

def show
  p yield
rescue ArgumentError, TypeError, FloatDomainError, ZeroDivisionError => e
  puts "#{e.class}: #{e.message}"
end

a = BigDecimal("1_234.5678")
p a + 1, a - 0.1, 2 * a, a / 7, a % -5, a.divmod(7), a.remainder(-5), a**3, a.sqrt(10), 1 / 3r + a, a.div(7, 5)
p a.round, a.round(2), a.round(1, :down), a.round(half: :even), a.floor(-2), a.ceil, a.frac, a.to_r, a.to_f
p a.to_s("+2F"), a.to_s(3), "0.001".to_d.to_s("F"), 1200.to_d.precision_scale, a.split, Marshal.dump(a)
p a <=> 1234, a == a.to_r, {a => 1}[a * 1.0], BigDecimal("-0") * 1, BigDecimal::INFINITY * 0, 0.1.to_d, "1.5x".to_d
p BigMath.PI(20).round(20), BigMath.exp(BigDecimal(1), 15), BigMath.log(BigDecimal(2), 15)
p BigDecimal.save_limit { BigDecimal.limit(3) && a * a }, BigDecimal("x", exception: false)
show { a / 0 }
show { BigDecimal("1__2") }
show { BigDecimal(nil) }
show { a < "1" }
show { BigDecimal::NAN.to_i }
show { BigDecimal.save_exception_mode { BigDecimal.mode(BigDecimal::EXCEPTION_INFINITY, true) && BigDecimal("Infinity") } }
