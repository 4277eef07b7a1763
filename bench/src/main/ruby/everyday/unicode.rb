broken = WIDE_TEXT.b.gsub(".", "\xFF".b).force_encoding("UTF-8")
korean = WIDE_TEXT.delete("éü")
utf16 = WIDE_TEXT.encode("UTF-16LE")
latin = TEXT.tr("e", "é").encode("ISO-8859-1")

operation("characters") { Array.new(WIDE_LINE.size) { WIDE_LINE[it] } }
operation("slice-large") { Array.new(20) { WIDE_TEXT[it * 1500, 10] } }
operation("size-large") { (WIDE_TEXT + "!").size }
operation("find-large") { WIDE_TEXT.index("한글 선씨 가나") }
operation("chars") { WIDE_LINE.chars.reverse.join }
operation("upcase") { WIDE_LINE.upcase }
operation("valid") { WIDE_TEXT.b.force_encoding("UTF-8").valid_encoding? }
operation("scrub") { broken.scrub("?") }
operation("encode") { WIDE_LINE.encode("UTF-16LE").encode("UTF-8") }
operation("from-utf16") { utf16.encode("UTF-8") }
operation("from-latin1") { latin.encode("UTF-8") }
operation("to-euc-kr") { korean.encode("EUC-KR").sum }
operation("normalize") { WIDE_LINE.unicode_normalize(:nfd) }
