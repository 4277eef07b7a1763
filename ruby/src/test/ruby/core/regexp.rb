def failure
  yield
rescue StandardError => e
  puts "#{e.class}: #{e.message.b}"
end

[/a.c/mix, %r{x/y}, /\xC0/n, /k/u, /\p{Greek}/, /\u{61 62}/, /(?i:ab)/, /(?m)q/, /(?i:a)|(b)/].each do |regexp|
  p [regexp, regexp.to_s, regexp.source, regexp.options, regexp.encoding.name, regexp.frozen?]
end
p Regexp.new("b+", "ix"), Regexp.new("b+", true), Regexp.new(/c/m), Regexp.new("\x01\n").inspect
p Regexp.escape("1+1 = [2]?\n"), Regexp.union("a.", /b/i, "c"), Regexp.union, Regexp.union([/z/])
p /a/ == /a/n, /a/ == /a/i, { /a/ => 1 }[Regexp.new("a")], /#{/x/i}y#{1 + 1}/
p /(?<year>\d+)-(?<day>\d+)|(?<year>x)/.named_captures

p "nai\u0308ve caf\u00e9" =~ /caf/, $`.bytesize, $&, $'.bytes
p(/(a)(b)?(c)?/ =~ "xab", $1, $2, $3, $+, Regexp.last_match(1))
p(/z/.match?("xyz"), $~[0], /z/.match?("xyz", 3), /b/.match("abab", -2).begin(0), /b/ === :abc, /b/ === 1, $~)
/(?<key>\w+)=(?<value>\w*)/ =~ "colour=red"
p [key, value]
p(/a # not an escape: \u
   b/x.match?("ab"), /\M-\C-a/n.match?("\x81".b), /\303\251/.match?("\u00e9"))

["(", "[b-a]", "\\", "\\xff", "\\u12", "\\u{110000}", "\\k<none>", "(?<=a*)", "*"].each do |source|
  failure { Regexp.new(source) }
end
failure { /a/.match("\xff") }
failure { /\u00e9/.match("\xff".b) }
failure { /a/.match(1) }
failure { Regexp.new("a", "q") }
failure { Regexp.allocate.source }
failure { $~ = "text" }
failure { Regexp.new('^(a+)+\1$', timeout: 0.01).match?("#{"a" * 200}!") }

p(/#{1}\p{Greek}/.encoding.name, Regexp.new("\\xff".encode("US-ASCII")).match?("\xff".b), "\u00e9".sub(%r{/?\z}, "/").size)

# A look-ahead whose text is longer than what follows it.
p(/(?=한글)./.match("a한글"), /(?=éé.)A?é/.match("ééx"), /(?=(\u{e9}{2})|b)[^x]/.match("xéé"), /(?=한글)./.source)
['(a)?(?()b|c)', '(a)?(?(?~ab)', '(a)(?(0)b|c)', '(a)(?(<0>)b|c)', '(?<a>a)\k<\>', '\p{L$tin}'].each do |faulty|
  Regexp.new(faulty).match?("ab")
rescue RegexpError => error
  p error.class
end

# A count after an empty group.
p(/(?:){2}a/ =~ "ba", /#{//}{2}a/ =~ "ba", /(?:(?x: )){3}a/ =~ "ba", /(?<=b(?:))a/ =~ "ba")
