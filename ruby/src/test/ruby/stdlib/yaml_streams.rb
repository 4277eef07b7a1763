require "yaml"
require "stringio"

io = StringIO.new((1..20_000).map { "---\nnumber: #{it}\n" }.join + "---\n[broken")
seen = 0
begin
  YAML.load_stream(io) do |document|
    p [document, io.eof?] if (seen += 1) == 1
  end
rescue Psych::SyntaxError => error
  p seen, error.message
end

["a: 1\n b: 2", "\ta", "a: *", "%YAML 2.0\n---", "'a", "a: |0", "? a\n- b", "a: \x01", "!e!x a", "{a: 1 b: 2}", "a\nb: c\nd"].each do |text|
  YAML.parse(text)
rescue Psych::SyntaxError => error
  puts error.message
end

p YAML.load("a: \"x\\\n   y \\u00e9\"\nb: >+\n  p\n  q\n\n   r\n\nc: 'it''s\n\n  so'\r\nd: [k: v, {x}]".encode("UTF-16LE"))
p YAML.load(YAML.dump(["a\u2028b"])), YAML.parse("k:\n  - v").root.children.last.then { [it.start_line, it.start_column, it.end_line] }
