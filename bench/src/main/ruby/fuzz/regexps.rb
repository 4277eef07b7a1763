# Prints what random patterns make of random texts, a line for each pair.
#
#   ruby regexps.rb SEED PATTERNS
#
# It leaves out most of what docs/compatibility.md lists as different from CRuby.
$VERBOSE = nil
RANDOM = Random.new(Integer(ARGV[0]))

ATOMS = %w[a a b b c A é - . . ab abc k \\d \\w \\W \\s \\S \\h \\n \\. [ab] [^a] [a-c\\d] [^\\w-] [^[:lower:]] [é-ü] [^é]
           [a-z&&[^b]] \\p{Hangul} \\P{Lu} \\R \\X (?:a|b|c|ab|abc|ba|cab|1) (?:aa|b|ca|cb|1|-|é|A)]
REFERENCES = %w[\\1 \\1 \\2 \\k<n> \\g<1> \\g<2> \\g<n> \\g<0> \\k<-1> \\k<n+0>]
ANCHORS = %w[^ $ \\A \\z \\Z \\G \\b \\B (?i) (?-i) (?m) \\K (?u) (?a)]
OPENERS = %w[( ( ( ( (?: (?: (?: (?= (?! (?<= (?<! (?> (?i: (?m-ix: (?<n> (?(1)]
COUNTS = %w[* * + + ? ? *? +? ?? *+ ++ ?+ {2} {1,2} {,2} {2,} {1,3}? {0} {2,}? {3,9}]
ASCII = "aaabbcAB1-\n .".chars
WIDE = ASCII + "éÉ한kK".chars

def pick(choices) = choices[RANDOM.rand(choices.size)]
def one_in(count) = RANDOM.rand(count) == 0

def term(depth)
  return pick(ANCHORS) if one_in(10)

  atom =
    if one_in(30) then pick(REFERENCES)
    elsif depth > 0 && one_in(3) then "#{pick(OPENERS)}#{pattern(depth - 1)})"
    else pick(ATOMS)
    end
  count = RANDOM.rand(5) < 2 ? pick(COUNTS) : ""
  # After an empty turn CRuby may skip turns that are due, and give captures that end before they start.
  count.match?(/\{[2-9]/) && !ATOMS.include?(atom) ? "(?:#{atom}[ab])#{count}" : atom + count
end

def pattern(depth) = Array.new(1 + RANDOM.rand(3)) { term(depth) + (one_in(7) ? "|" : "") }.join

def extents(match) = match && Array.new(match.size) { match.byteoffset(it) }

def outcome(regexp, way, text, from)
  case way
  when :match? then regexp.match?(text, from)
  when :rindex then text.rindex(regexp) && extents($~)
  else extents(regexp.match(text, from))
  end
rescue Regexp::TimeoutError
  :timeout
end

Integer(ARGV[1]).times do
  source, options = pattern(3), one_in(4) ? RANDOM.rand(8) : 0
  regexp = Regexp.new(source, options, timeout: 1) rescue nil
  (regexp ? 10 : 0).times do |index|
    # Its own generator, so that a pattern that only one side refuses shifts nothing after it.
    random = Random.new(source.sum * 10 + index)
    letters = index % 3 == 0 ? WIDE : ASCII
    text = Array.new(random.rand(9)) { letters[random.rand(letters.size)] }.join
    from = index % 5 == 0 ? random.rand(text.size + 1) : 0
    # Going backwards, CRuby tries a pattern that starts with ".*" in one place alone.
    way = [:match?, (:rindex unless source.match?(/\.(\*|\{0\})/))][index] || :match
    puts "#{source.dump} #{options} #{way} #{text.dump} #{from}\t#{outcome(regexp, way, text, from).inspect}"
  end
  puts "#{source.dump} #{options}\t#{regexp ? "valid" : "invalid"}"
end
