# Strings, regexps and scanners, on this folder's own text.

require "cgi/escape"
require "digest"
require "shellwords"
require "stringio"
require "strscan"
require "uri"

TOKENS = {
  space: /\s+/, comment: /#.*$/, word: /[[:alpha:]_]\w*[?!]?/, number: /\d+(?:\.\d+)?/,
  text: /"(?:[^"\\]|\\.)*"|'[^']*'/m, variable: /(?<sigil>@@?|\$)(?<name>\w+)/i, other: /./m
}.freeze

def tokens(text)
  scanner = StringScanner.new(text)
  found = []
  until scanner.eos?
    scanner.skip(TOKENS[:space]) or scanner.check(/\p{L}/) or scanner.peek(1)
    kind, = TOKENS.find { |_, pattern| scanner.scan(pattern) }
    found << [kind, scanner.matched, scanner[0], scanner.pos]
  end
  found
end

def restyle(line, number)
  words = line.chomp.split
  case line
  when /\A\s*(def|class|module)\s+(\w+)/ then "#{$1.capitalize} #{$~[2].downcase} #{$'}"
  when /(\w)\1/, "end\n" then line.sub(/(\w)\1/, '<\1>').squeeze(" ")
  when Regexp.new("\\b#{Regexp.escape(words.first.to_s)}(?<!x)\\b", "i") then line.tr("a-f", "A-F").delete("_")
  end
  [line.strip, line.lstrip.rstrip, line.gsub(/[<>&]/, "<" => "&lt;"), line.gsub("e") { it.upcase }, line.scan(/\w+/),
   line.dup.gsub!(/\s+/, " "), line.index("("), line.rindex(/\)/), line[2..5], line[0], line[/\w+/], line.slice(1, 3),
   line.start_with?("#", " "), line.end_with?("\n"), line.include?("do"), line.match?(/\d/), line.match(/(.)(.)/)&.captures,
   line.partition("="), line.split(/,\s*/), line.split(".", 2), line.chars, line.bytes, line.bytesize, line.length,
   line.ljust(90), "-" * 3, line + "!", (+"") << line << 33, -line, line.to_sym.to_s, line.inspect, line.count("a"),
   line.b.force_encoding("UTF-8").valid_encoding?, line.encode("UTF-8"), line.encode("UTF-16LE"), line.byteslice(0, 4),
   line.unpack("U*").pack("U*"), [line].pack("m0"), line.casecmp?("end"), line <=> "m", line.to_i, line.delete_prefix(" "),
   format("%-4d %s %05.1f %x", number, words.last, number / 3.0, number), number.to_s.rjust(4, "0"), (number * 0.1).to_s,
   CGI.escapeHTML(line), URI.encode_www_form_component(line), words.shelljoin, Regexp.union(words.first(3)).source]
end

sources = Dir.glob("*.rb", base: __dir__).map { File.read(File.join(__dir__, it), encoding: "UTF-8") }
sources.each do |text|
  tokens(text)
  out = StringIO.new
  text.each_line.with_index(1) { |line, number| out.puts(restyle(line, number).first) }
  out.rewind
  p Digest::SHA256.hexdigest(out.read), Digest::MD5.hexdigest(text), Digest::SHA1.hexdigest(text)
end
p URI.parse("https://example.org/a/b?c=d").merge("../e").to_s
