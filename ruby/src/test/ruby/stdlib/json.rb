require "json"

text = '{"a":[1,-2.5,1e3,12345678901234567890,null,true],"é\n":{"b":"\ud83d\ude00\/"}, /* c */ "e":{}}'
data = JSON.parse(text)
p data, JSON.parse(text, symbolize_names: true), JSON.parse("[[]]", freeze: true)[0].frozen?
puts JSON.generate(data), JSON.pretty_generate(data), JSON.generate(data, ascii_only: true, script_safe: true)
puts [1e20, 1e15, 1e14, 1.5e-7, 1.5e-10, -0.0, 123456789.25, :name, 1..2].to_json
point = Struct.new(:x) { def to_json(*state) = {x: x}.to_json(*state) }
puts JSON.pretty_generate([point.new([1])]), JSON.dump({1 => Float::NAN})
puts JSON::Coder.new { |value| value.to_a }.dump({a: 1..3})
p JSON.parse("[1,]", allow_trailing_comma: true), JSON.parse("[NaN]", allow_nan: true)

def failure
  yield
rescue JSON::JSONError => e
  puts "#{e.class}: #{e.message}"
end

["", "{", "[1,]", '{"a":1,}', '{"a" 1}', "[1 2]", "nul", "NaN", "-", "01", "1.", '"abc', "\"a\tb\"", '"\u12"',
 '"\ud800"', '"\q"', "1 2", "/* a", "[1,\n\n @ ]", "[" * 101, '{"a":' * 200].each do |bad|
  failure { JSON.parse(bad) }
end
[Float::NAN, "\xff", "\xff".b, [].tap { it << it }].each { |bad| failure { JSON.generate([bad]) } }
failure { JSON.generate([1..2], strict: true) }
