require "date"
require "json"
require "zlib"

p Date._parse("2000-01-31 13:20:00 S").slice(:sec, :offset)
p %w[NZDT SAST WITA].map { Date._parse("10:00 #{it}")[:offset] }
p Date._iso8601("---03T040506Z").values_at(:mday, :hour), Date._iso8601("-023T040506Z").values_at(:yday, :hour)
p DateTime.new(2001, 2, 3, 4, 5, 6, "+09:00").strftime("%-:::z|%-30D")

puts JSON.generate(Class.new(String) { def to_s = "shown" }.new("hidden") => 1)
p((JSON.generate(Class.new { def to_s = 1 }.new => 1) rescue $!.class))

buffer = +""
Zlib::Inflate.new.inflate(Zlib.deflate("0" * 20_000), buffer:) { p [it.equal?(buffer), it.size] }
inflater = Zlib::Inflate.new
p((inflater.inflate(Zlib.deflate("0" * 20_000)) { inflater.inflate("x") } rescue $!.class))
