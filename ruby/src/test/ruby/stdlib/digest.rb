require "digest"
require "digest/bubblebabble"

%i[MD5 SHA1 SHA256 SHA384 SHA512 RMD160].each do |name|
  type = Digest(name)
  digest = type.new << "a" * 70
  copy = digest.dup << "b"
  p digest, copy.base64digest, copy == type.hexdigest("a" * 70 + "b"), [digest.size, digest.block_length]
end
p Digest::SHA2.new(384).hexdigest(""), Digest.bubblebabble("Pineapple"), Digest::MD5.bubblebabble("")
