# Times an everyday job for regexps, on text that is made up from a fixed seed.
#
#   ruby regexp.rb "" SECONDS JOB
require "strscan"
require_relative "laps"

RANDOM = Random.new(1)
def pick(choices) = choices[RANDOM.rand(choices.size)]

COMMON = %w[the of and to in is that it was for on are as with his they at be this from have or by one had not but].freeze
SOUNDS = %w[ba con de er est fi gra ing lo ment na or pre qui re sta ter tion un ver wi ly th al en].freeze
WORDS = Array.new(4000) { Array.new(2 + RANDOM.rand(3)) { pick(SOUNDS) }.join }.uniq.freeze
FOREIGN = %w[Привет мир 안녕하세요 세계 γειά κόσμε naïve Ökonomie 東京 ひらがな].freeze

def word = pick(RANDOM.rand(2) == 0 ? COMMON : WORDS)
def address = "#{word}.#{word}@#{word}.#{pick(%w[com org co.kr])}"
def url = "#{pick(%w[http https ftp])}://#{word}.example/#{word}/#{RANDOM.rand(999)}?#{word}=#{word}"
def ip_number = Array.new(4) { RANDOM.rand(256) }.join(".")

# Sentences with about one in +rarity+ words from the block.
def prose(rarity = 100)
  Array.new(4000) do
    Array.new(5 + RANDOM.rand(12)) { RANDOM.rand(rarity) == 0 ? yield : word }.join(" ").capitalize + pick([". ", ", ", ".\n"])
  end.join
end

def log_line
  %(#{ip_number} - #{word} [#{1 + RANDOM.rand(28)}/Mar/2025:10:#{10 + RANDOM.rand(50)}:07 +0900] ) +
    %("#{pick(%w[GET POST PUT])} /#{word}/#{word}?id=#{RANDOM.rand(9999)} HTTP/1.1" #{pick([200, 302, 404])} ) +
    %(#{RANDOM.rand(99_999)} "#{url}" "Mozilla/5.0 (X11; Linux x86_64) #{word}/1.0")
end

def program
  Array.new(3000) do
    pick([%(  let #{word} = #{word}(#{RANDOM.rand(999)}, "#{word} \\"#{word}\\"");\n), "  // #{word} #{word} #{word}\n",
          "  if (#{word} >= #{RANDOM.rand(99)}.5) { return #{word}[#{word}] + 1; }\n"])
  end.join
end

def tokens(source)
  scanner = StringScanner.new(source)
  found = []
  until scanner.eos?
    next if scanner.skip(/\s+|\/\/.*/)

    found << (scanner.scan(/(?:let|if|return)\b/) || scanner.scan(/[A-Za-z_]\w*/) || scanner.scan(/\d+(?:\.\d+)?/) ||
      scanner.scan(/"(?:[^"\\]|\\.)*"/) || scanner.scan(/[<>=!]=|./))
  end
  found.size
end

def route(path)
  case path
  when %r{\A/users/(\d+)/posts/(\d+)\z} then $1.size + $2.size
  when %r{\A/users/(\d+)(?:\.(json|xml))?\z} then $1.size
  when %r{\A/assets/(.+)\.(?:css|js|png)\z} then $1.size
  when %r{\A/(\d{4})/(\d\d)/([\w-]+)\z} then $3.size
  else 0
  end
end

def brackets(depth) = depth == 0 ? word : "(#{Array.new(1 + RANDOM.rand(3)) { brackets(RANDOM.rand(depth)) }.join(" ")})"

ESCAPES = {"&" => "&amp;", "<" => "&lt;", ">" => "&gt;", '"' => "&quot;"}.freeze

# For each job: what makes its input, and the work.
JOBS = {
  "log-fields" => [-> { Array.new(3000) { log_line } }, lambda do |lines|
    lines.sum do |line|
      fields = /\A(?<ip>\S+) \S+ \S+ \[(?<time>[^\]]+)\] "(?<verb>[A-Z]+) (?<path>\S+) [^"]*" (?<status>\d{3}) (?<size>\d+) "[^"]*" "(?<agent>.*)"\z/.match(line)
      fields[:size].to_i + fields[:path].size
    end
  end],
  "addresses" => [-> { prose { address } }, ->(text) { text.scan(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/).size }],
  "urls" => [-> { prose { url } }, ->(text) { text.scan(%r{\w+://[^/\s?#]+[^\s?#]*(?:\?[^\s#]*)?(?:#\S*)?}).size }],
  "ip-numbers" => [-> { prose(30) { ip_number } }, ->(text) { text.scan(/\b(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)\b/).size }],
  "lexer" => [-> { program }, ->(source) { tokens(source) }],
  "rare-word" => [-> { prose(3000) { "harpsichord" } }, ->(text) { text.scan(/harpsichords?/).size }],
  "ignore-case" => [-> { prose(300) { pick(%w[timeout refused]) } }, ->(text) { text.scan(/timeout|refused|denied/i).size }],
  "unicode-classes" => [-> { prose(5) { pick(FOREIGN) } }, ->(text) { text.scan(/\p{Hangul}+/).size + text.scan(/\p{Lu}\p{Ll}+/).size }],
  "back-reference" => [-> { prose { "so so" } }, ->(text) { text.scan(/\b(\w+)\s+\1\b/).size }],
  "union" => [-> { [prose { word }, /\b#{Regexp.union(WORDS.first(500))}\b/] }, ->((text, listed)) { text.scan(listed).size }],
  "validate" => [-> { Array.new(10_000) { RANDOM.rand(4) == 0 ? url : address } }, lambda do |fields|
    fields.count { it.match?(/\A[a-z0-9._%+-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z]{2,})+\z/i) }
  end],
  "escape-html" => [-> { prose(10) { %(<a href="#{word}">&</a>) }.lines }, ->(lines) { lines.sum { it.gsub(/[&<>"]/, ESCAPES).size } }],
  "split" => [-> { prose { word } }, ->(text) { text.split(/\s*[.,]\s*/).sum { it.split(/\s+/).size } }],
  "routes" => [lambda do
    Array.new(10_000) { pick(["/users/#{RANDOM.rand(999)}/posts/7", "/users/12.json", "/assets/#{word}/#{word}.css", "/2025/03/#{word}-#{word}", "/#{word}"]) }
  end, ->(paths) { paths.sum { route(it) } }],
  "nested" => [-> { prose(10) { brackets(5) } }, ->(text) { text.scan(/(\((?:[^()]++|\g<1>)*\))/).size }],
}.freeze

_, seconds, name = ARGV
make, work = JOBS.fetch(name)
input = make.call
Laps.run(seconds.to_f, :itself.to_proc) { work.call(input) }
