text = "one two  three"
p text.sub(/(\w+) (\w+)/, '\2 \1 [\0|\`|\\\'|\\\\|\q]'), text.gsub(/(?<vowel>[aeiou])/, '<\k<vowel>>')
p text.gsub(/[eo]/, "e" => "3"), text.gsub(/\b\w/) { $&.upcase }, text.gsub("", "-"), text.gsub(/\s*/, "_")
p text.gsub(/t\w+/).to_a, text.dup.sub!("x", "y"), text.dup.gsub!(" ", ""), $~.begin(0)
p text.scan(/\w+/), text.scan(/(t)(\w)/), text.scan("e")

p text.split, " a b ".split(" ", -1), " a b c".split(" ", 2), text.split(/ /), "a,b,,".split(","), "a,b,,".split(",", -1)
p "abc".split(""), "abc".split(//, 2), "abc".split(//, -1), "a1b2".split(/(\d)/), ",a".split(/,/), "".split(",", -1)
p text.partition(/ +/), text.rpartition(" "), text.partition("x"), text.rpartition(/x/)

accented = "d\u00e9j\u00e0 vu d\u00e9j\u00e0"
p accented.index("j"), accented.index(/j/, 3), accented.rindex("j"), accented.rindex(/j/, -3), accented.index("j", 99)
p accented.byteindex("j"), accented.byterindex(/v/), accented.start_with?("x", /d./), accented.start_with?("d\xC3")
p accented[2], accented[5, 2], accented[5...-5], accented[12, 1], accented[13..], accented[/(v)(u)/, 2], accented["vu"]
p :symbol[1..3], :symbol =~ /m/, :symbol.start_with?(/s/), :symbol.match(/b./)[0]

word = +"parsley"
word[0] = "P"
word[1, 3] = "ai"
word[-1..] = "y!"
word[/(l)(e)/, 1] = "sl"
word["!"] = "?"
p word, word.slice!(0), word.slice!(/s./), word.slice!(-2..), word.slice!("x"), word

[-> { word[9] = "" }, -> { word[/x/] = "" }, -> { word.sub(1, "") }, -> { word.gsub(/./) { word << "x" } },
 -> { accented.byteindex("j", 2) }, -> { "\xff".split }, -> { word.sub(/./, '\k<none>') }].each do |mistake|
  mistake.call
rescue StandardError => e
  puts "#{e.class}: #{e.message}"
end
