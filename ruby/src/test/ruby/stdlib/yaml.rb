require "yaml"

Point = Struct.new(:x, :y)
shared = [1, {}]
data = {"text" => "plain words " * 9 + "end", "lines" => "a\n b\n", "kept" => "a\n\n", "odd" => ["", " x", "1", "a: b", "é\t😀", nil],
        [1, 2] => {shared => shared}, :point => Point.new(1.5, :y), "day" => Date.new(2001, 2, 3), "bytes" => "\xff".b,
        "nested" => [[1, [2]], {"a" => []}], "range" => 1..2}
puts data.to_yaml, nil.to_yaml, "x".to_yaml, YAML.dump_stream(1, [2])
p YAML.unsafe_load(data.to_yaml) == data, YAML.unsafe_load(RuntimeError.new("oops").to_yaml)
puts YAML.dump({"a" => [1, {"b" => "c d " * 6 + "e"}]}, indentation: 4, line_width: 20, header: true)
puts YAML.dump({"a" => [1]}, canonical: true), Psych.to_json({"a" => [1, nil, "x"]})
source = "%TAG !e! tag:example.com,2000:\n--- !e!thing\na: &x [1, {b: 'it''s'}]\nc: >\n  one\n  two\n\n  three\nd: *x\n"
puts YAML.parse_stream(source).to_yaml
p YAML.load(source, aliases: true), YAML.parse(source).root.children.map { [it.start_line, it.end_column] }
p YAML.load("a:\tb\t# c\nd: [x:y,\tz]\ne: \"\\/\\e\\x41\\L\\P\\\t\""), YAML.load(""), YAML.load("\uFEFFa: 1")

["a: b: c", "a:\n  - b\n c: d", "[a, b", "{a: b", "x: 1\n'abc", "y: \"a\\qb\"", "y: @a", "a: 1\nb\nc: 2", "- a\nb: 1",
 "a:\n\t- b", "a: !x!y b", "a: *", "a: [b,,]", "a: \x01", "a: \xff", "%YAML 2.0\n---\na", "a: |0\n b", "a: - b",
 "\"a\n---\nb\"", "a: *nowhere", "--- !ruby/object:Point {}"].each do |bad|
  p YAML.load(bad, aliases: true)
rescue Psych::Exception => e
  puts "#{e.class}: #{e.message}"
end
['"\UFFFFFFFF"', '"\U00110000"', '"\xZZ"'].each do |bad|
  YAML.load(bad)
rescue Psych::SyntaxError => e
  puts e.problem
end
