subject = +"\u00bfsize: 12x34?"
match = /(?<width>\d+)x(?<height>\d+)(?<unit>px)?/.match(subject)
subject.clear

p match, match.to_a, match.captures, match.names, match.size, match.string.frozen?
p match[0], match[-2], match[-4], match[9], match[:width], match["height"], match[1, 2], match[1..]
p match.offset(:width), match.byteoffset(:width), match.begin(0), match.end(3), match.match_length(0)
p match.pre_match.size, match.post_match, match.values_at(:height, 0, 2..4)
p match.named_captures, match.named_captures(symbolize_names: true), match.deconstruct_keys([:width, :depth])
p match == match.dup, match.hash == match.dup.hash, /(?<n>a)|(?<n>b)/.match("b")[:n]
"a.b".sub(".") { p $~.regexp }

[-> { match[:depth] }, -> { match.begin(4) }, -> { match.deconstruct_keys(1) }].each do |mistake|
  mistake.call
rescue IndexError, TypeError => e
  puts e.message
end
