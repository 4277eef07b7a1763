# Each byte of an overlong form, a surrogate or a number past Unicode is a fault of its own.
["\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE3\x81", "\xED\xA0", "\xE3é"].each do |broken|
  text = "a#{broken}b"
  p text.encode("ISO-8859-1", invalid: :replace).b, text.encode("EUC-KR", invalid: :replace, undef: :replace, replace: "<>").b
end
