require "bigdecimal"

small, other = 7**120, 3**150 + 2
large, divisor = 7**24_000, 3**20_000 + 2
small_text, large_text = small.to_s, large.to_s
float_texts = FLOATS.first(100).map(&:to_s)
prices = FLOATS.first(100).map { BigDecimal(it.round(2).to_s) }

operation("integer-text") { NUMBERS.first(100).sum { it.to_s.to_i } }
operation("float-to-s") { FLOATS.first(100).map(&:to_s) }
operation("float-parse") { float_texts.map(&:to_f) }
operation("float-round") { FLOATS.sum { Math.sqrt(it).round(2) } }
operation("big-to-s") { small.to_s }
operation("big-to-s-large") { large.to_s }
operation("big-parse") { small_text.to_i }
operation("big-parse-large") { large_text.to_i }
operation("big-divide") { small.divmod(other) }
operation("big-divide-large") { large.divmod(divisor) }
operation("big-gcd") { small.gcd(other) }
operation("big-gcd-large") { large.gcd(divisor) }
operation("big-multiply-large") { large * divisor }
operation("factorial") { (1..300).inject(:*) }
operation("pow-mod") { small.pow(other, other + 4) }
operation("rational") { (1..60).sum { Rational(1, it) } }
operation("bigdecimal") { prices.sum { (it * prices[0] / 3).round(2) }.to_s }
