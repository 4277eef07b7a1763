require "stringio"
require "strscan"

operation("index") { WORDS.first(50).count { LINE.include?(it) } }
operation("index-large") { TEXT.index("the quarter") }
operation("rindex-large") { TEXT.rindex("the quarter") }
operation("split") { LINE.split(" ") }
operation("lines-large") { TEXT.lines.size }
operation("gsub-string") { TEXT.gsub("sha", "SHA").size }
operation("gsub-block") { LINE.gsub(/\b[a-z]/) { it.upcase } }
operation("scan-large") { TEXT.scan(/\w+ing\b/).size }
operation("match") { /(?<user>\w+)@(?<host>[\w.]+)/.match("write to someone@example.test today").named_captures }
operation("tr") { TEXT.tr("a-y", "b-z").count("e") }
operation("case") { WORDS.first(100).map { it.upcase.downcase.capitalize } }
operation("pad") { WORDS.first(100).map { it.center(20).strip.ljust(15, ".") } }
operation("append") { WORDS.each_with_object(+"") { |word, text| text << word << " " } }
operation("interpolate") { RECORDS.map { "#{it["id"]}: #{it["name"]}" } }
operation("format") { format("%-10s %05d %8.2f %x", WORDS[0], NUMBERS[0], FLOATS[0], NUMBERS[1]) }
operation("symbols") { WORDS.first(100).map { it.to_sym.to_s } }
operation("pack") { NUMBERS.pack("N*").unpack("N*") }
operation("stringio") { StringIO.new(TEXT).each_line.sum(&:size) }
operation("strscan") { StringScanner.new(LINE).then { |scanner| Array.new(12) { scanner.skip(/\s*/) && scanner.scan(/\w+/) } } }
