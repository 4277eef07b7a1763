def attempt
  p yield
rescue => e
  puts "#{e.class}: #{e.message}"
end

p Encoding::BINARY, Encoding.find("sjis"), Encoding::UTF_7, Encoding::EUC_JP.names, Encoding.aliases["CP932"]
p Encoding::UTF_16LE.ascii_compatible?, Encoding::ISO_2022_JP.dummy?, Encoding.find("internal"), Encoding.list.first(3)
attempt { Encoding.find("none") }
p [["a", "é".b], ["é", "é".b], ["", "a".encode("UTF-16LE")], [:a, "é"], [/é/, "a"], [1, "a"]].map { Encoding.compatible?(*it) }

p "é".encode("ISO-8859-1").bytes, "\xE9".encode("UTF-8", "ISO-8859-1"), "あa".encode("ISO-2022-JP").bytes
p "é\xFF".encode("US-ASCII", invalid: :replace, undef: :replace), "é".encode("US-ASCII", undef: :replace, replace: "e")
p "<é>".encode("US-ASCII", xml: :attr), "a\r\nb".encode(universal_newline: true)
p "éè".encode("US-ASCII", fallback: {"é" => "e'", "è" => "e`"})
attempt { "é".encode("US-ASCII") }
attempt { "\xE9".encode("EUC-KR", "ISO-8859-1") }
attempt { "a\xE3b".encode("UTF-16LE") }
attempt { "é".encode("none") }

converter = Encoding::Converter.new("UTF-8", "EUC-JP")
p converter, converter.convpath, converter.convert("\xE3\x81").bytes, converter.convert("\x82").bytes, converter.finish
converter = Encoding::Converter.new("EUC-JP", "ISO-8859-1")
input, output = +"a\xA4dz", +""
p converter.primitive_convert(input, output), converter.primitive_errinfo, converter.last_error.error_bytes
converter.insert_output("?")
p converter.putback, converter.primitive_convert(input, output), output
p Encoding::Converter.asciicompat_encoding("UTF-16LE"), Encoding::Converter.new("UTF-8", "UTF-16BE").replacement
