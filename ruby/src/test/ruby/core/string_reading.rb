def attempt
  p yield
rescue => e
  puts "#{e.class}: #{e.message}"
end

p ["", "abc", "héllo", "\xE3\x81a", "é".b, "é😀".encode("UTF-16LE")].map { [it.length, it.bytesize, it.valid_encoding?] }
p "a" <=> "b", "é" <=> "z", "a" <=> 1, "a" == "a".b, "é" == "é".b, "a".hash == "a".b.hash
p "aB".casecmp("Ac"), "É".casecmp("é"), "ß".casecmp?("SS"), "a".casecmp(1)
p "héllo".include?("éll"), "é".include?("\xA9"), "héllo".end_with?("x", "lo")
p "12ab".to_i, "z".to_i(36), "0x1f".hex, "0b11".oct, "1.5e2x".to_f, "é".ord, "éa".chr
p (-"shared").equal?(-"shared".dup), (+"a".freeze).frozen?, String.new.encoding, String.new("é", encoding: "BINARY")

p "aé\xFF".chars, "aé".codepoints, "e\u0301🇯🇵\r\n".grapheme_clusters.map(&:length)
p "aé".each_char.size, "aé".each_byte.to_a, "aé".each_char.to_a
attempt { "\xFF".codepoints }
p "a\nb\r\nc".lines, "a\nb\r\nc".lines(chomp: true), "a, b".lines(", "), "a\n\n\nb\nc".lines(""), "a\n".lines(nil)
p "a\nb".each_line(chomp: true).to_a

p %w[a az Zz a9 zz99 1.9 1.9.9 a-9 - 09 ん].map(&:succ), "\xFF".b.succ, "".succ
p "a".upto("e").to_a, "9".upto("11").to_a, "y".upto("ab").to_a, "az".upto("bc", true).to_a, "08".upto("11").to_a

samples = ["a\"\\\#{x} \#y\n\e\0", "é😀\u200B", "\xFF\xE3\x81", "é".b, "é".encode("UTF-16BE"), "あ".encode("EUC-JP")]
samples.each { puts it.inspect, it.dump, it.dump.undump.b == it.b }
attempt { "\"open".undump }
p "a\xE3\x81b\xFF".scrub, "a\xFF".scrub("?"), "a\xF0\x90\x80b".scrub { it.bytesize.to_s }
p "e\u0301".unicode_normalize.codepoints, "é".unicode_normalize(:nfd).codepoints, "ﬁ".unicode_normalized?(:nfkc)
