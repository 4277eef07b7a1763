def show(label)
  puts "#{label}: #{yield.inspect}"
rescue StandardError, SyntaxError => e
  puts "#{label}: #{e.class}: #{e.message.lines.first}"
end

RUNAWAYS = [/^(a|aa)+$/, /(a*)*b/, /(?=(?:a|a)+b)a/, /(?>(?:a|a)*b)|c/, /(?<!b)(?:a+a+)+c/].freeze
show("runaways end") { RUNAWAYS.map { it.match?("#{"a" * 3000}!") } }
show("linear") { [*RUNAWAYS, /(a)\1/, /(a\g<1>?)/, /(?=(a))/].map { Regexp.linear_time?(it) } }
show("captures after remembering") { /\A(?:(a|aa)+!|(a+)(\?))/.match("#{"a" * 3000}?").then { [it[1], it[2].size, it[3]] } }

ENDLESS = "\\A(a*)*(a*)*\\1b"
show("timeout") { Regexp.new(ENDLESS, timeout: 0.05).match?("#{"a" * 200}cb") }
show("interrupt") do
  searching = Thread.new { Regexp.new(ENDLESS).match?("#{"a" * 200}cb") }
  searching.report_on_exception = false
  sleep 0.05
  searching.raise("stop")
  searching.join
end
show("longest timeout") { Regexp.new("a", timeout: Float::INFINITY).timeout }

show("no captures from a negative look") { "as".match(/\h(?!(.)b)/).to_a }
show("an empty turn with a look") { "a1b".match(/(?:(?=.(\d))+)\w{2}/).to_a }
show("levels") { %w[aba abb].map { it.match?(/\A(?<n>.)(?<x>\g<n>){0}(?<y>\k<n+0>){0}\g<x>\g<y>\z/) } }
show("recursion that is never reached") { Regexp.new('\g<0>{0}a') }
show("a condition on no group") { Regexp.new("(?<a>.)(?(9)b)") }
show("sharp s") { ["ß".match?(/\P{Lu}/i), "ß".match?(/[^ẞé]/i), "SS".match?(/ß/i)] }
show("delimiters") { [%r=(?\=a)=, %r:(?\:a):, %r!#{1}(?\!b)!, %r|a\|b|].map(&:source) }
show("union") { Regexp.union(%r{/}, "b").source }
show("inspect") { [Regexp.new("\xF1".b), Regexp.new("あ".encode("EUC-JP"))].map(&:inspect) }
show("a comment's encoding") { /a # 한/x.encoding }
show("a part that is cut short") { part = "\\"; /#{part}d/ }
show("an unknown name") { ("a".match(/a/)["한"] rescue $!.message) }
show("a written part that is cut short") do
  eval('part = ""; /\u#{part}/')
rescue SyntaxError => e
  e.class
end
show("written parts keep their encodings") do
  ["a", "é", "\xA4\xA2".dup.force_encoding("EUC-JP")].map { |part| (/\u00e9#{part}/.encoding rescue $!.class) }
end
