%w[%d %+5d %-5d| %05d %.3d %x %#X %+x %#o %#b %08b %.6x].each do |template|
  puts [0, 45, -45, 2**65, -2**65].map { |number| template % number }.join(" ")
end
%w[%f %.0f %#.0f %+010.2f %e %.2E %g %#g %.10g %a %.1A].each do |template|
  puts [0.0, -0.0, 2.5, 1234.5678, 1e-5, 1e21, -Float::INFINITY, Float::NAN].map { |number| template % number }.join(" ")
end
puts format("%.20f %.2f %d %d %f", 1r / 3, 10**25, 3.9, "0x1f", "1.5")
puts format("%s|%6s|%-6.2s|%p|%c%c|%3c|%%", :a, "right", "left", nil, 65, "bcd", 0x263a)
puts format("%2$s %1$s", "world", "hello"), format("%*d|%-*d|%.*f", 4, 1, 4, 2, 1, 3.14159)
puts format("%<price>.2f %{name} %-5{name}|", price: 9.5, name: "tea")

[["%"], ["%d"], ["%y", 1], ["%1$s %s", 1], ["%<a>s", {}], ["%{a}", 1], ["%5-d", 1], ["%d", nil], ["%c", -1]].each do |arguments|
  format(*arguments)
rescue ArgumentError, KeyError, TypeError => e
  puts "#{e.class}: #{e.message}"
end
puts format("%.2f %.2f %.1e", 5.015, 5.025, 0.135)
[0.0, -0.0, 0.004, 0.125, 0.5, 2.5, 0.996, -19.999, 1234.5678, 1e13 + 0.3, 1e22].each do |number|
  puts format("%.0f %#.0f %.2f %+09.3f %f %.14f %.15f", *[number] * 7)
end

# Values a few steps from a tie, where CRuby's own rounding errors decide.
puts format("%.1f %.3f %.2f %.5f", 5689.650000000004, 612.8634999999996, 102712.6949999998, 8.500000000000006e-05)
puts format("%.2g %g %.3g %.2g %.2g", 5050.0, 9999605.0, 8.705e-16, 10.5, 1.05e20)
random = Random.new(1)
[-320, -270, -40, -17, -5, -2, 0, 3, 15, 22, 40, 270].each do |exponent|
  texts = Array.new(150) do |turn|
    digits = random.rand(1..15)
    head = turn.even? ? random.rand((10**(digits - 1))...(10**digits)) : 10**digits - 1 - random.rand(10**(digits - 1))
    number = "#{head}5e#{exponent - digits}".to_f
    random.rand(12).times { number = turn % 4 < 2 ? number.next_float : number.prev_float }
    format("%.*f %.*e %.*g", [digits - 1 - exponent, 0].max, number, digits - 1, number, digits, number)
  end
  puts "1e#{exponent}: #{texts.join.bytes.inject { |sum, byte| (sum * 31 + byte) % 1_000_003 }}"
end
