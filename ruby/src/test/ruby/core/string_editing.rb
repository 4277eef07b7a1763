def attempt
  p yield
rescue => e
  puts "#{e.class}: #{e.message}"
end

# Copies and slices share bytes, and must not see each other's changes.
text = +"abcdefghij" * 10
text << "k"
copy = text.dup
tail = text.byteslice(20..)
text << "X"
copy << "Y"
tail << "Z"
p [text, copy, tail].map { it.byteslice(-3, 3) }
copy = text.dup
text.chop!
text << "W"
text.setbyte(0, 65)
p [text, copy].map { it.chr + it.byteslice(-3, 3) }
letter = "abc".chr
letter.setbyte(0, 120)
p letter, "abc".chr

p "ab" + "é", "é-" * 3, "ab" * 0, "añb".reverse, (+"ab").insert(-2, "é"), (+"c").prepend("a", "b")
twice = +"ab"
p twice.concat(twice, twice), twice.insert(1, twice), twice.clear
p "é".center(6, "añ"), "a".ljust(3), "a".rjust(4, "12"), "abc".center(-1)
p +"" << 233 << 65, "".b << 233, ("".encode("US-ASCII") << 200).encoding
attempt { +"" << 0xD800 }
attempt { "é" + "\xFF".b }
attempt { "a".freeze << "b" }
attempt { "a" * -1 }
attempt { "a".ljust(3, "") }

p "héllo".byteslice(1, 2), "abc".byteslice(3), "abc".getbyte(-1), "abc".sum, "é".bytes
p (+"héllo").bytesplice(1, 2, "xyz", 1, 2), (+"é").append_as_bytes(255, "\xFE".b)
attempt { (+"é").bytesplice(1, 1, "x") }

p " \0a b\t\n".strip, "  a ".lstrip, " a ".rstrip, "--a-b+".strip("+-"), (+"a").strip!
p "a\r\n".chomp, "a\n\r\n".chomp(""), "abc".chomp("bc"), "a\r\n".chop, "aé".chop
p "prefix".delete_prefix("pre"), "é".delete_suffix("\xA9"), (+"a").delete_suffix!("b")
p "hello".tr("a-y", "b-z"), "hello".tr("^l", "*"), "hello".tr("l", "é"), "aabbcc".tr_s("ab", "x"), "a-b".tr("a\\-", "_")
p "hello world".count("a-m", "^l"), "héllo".delete("é-ü"), "aaébb  c".squeeze, "aabb".squeeze("b")
attempt { "a".tr("z-a", "x") }
p "straße".upcase, "ÀB".downcase, "ÀB".downcase(:ascii), "I".downcase(:turkic), "ǆ éA".capitalize, "aÉ".swapcase
p (+"A").upcase!, "secret".crypt("ab")
attempt { "a".upcase(:fold) }

# What is known of the bytes must follow each change.
mixed = "aé" * 40
p mixed.valid_encoding?, mixed.byteslice(0, 1).ascii_only?, mixed.byteslice(2..).valid_encoding?
short = +"aé"
p short.length, short.chop!.ascii_only?, short.insert(0, "\xC3").valid_encoding?, short.insert(1, "\xA9").length

def Warning.warn(message, **) = puts(message[/warning: .* future/])
Warning[:deprecated] = true
literal = "chilled"
literal << "!" << "!"
:name.to_s.clear
p (+"thawed") << "!", literal
