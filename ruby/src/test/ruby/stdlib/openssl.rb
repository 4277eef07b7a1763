require "openssl"

%w[MD5 sha1 SHA2-256 SHA384 SHA512-256 SHA3-256 RIPEMD160].each do |name|
  digest = OpenSSL::Digest.new(name, "a")
  p digest.name, (digest.dup << "b").hexdigest, digest.block_length, OpenSSL::HMAC.hexdigest(digest, "k" * 150, "data")
end
mac = OpenSSL::HMAC.new("key", "SHA256") << "da"
p (mac.dup << "ta").base64digest, mac.reset == OpenSSL::HMAC.new("key", OpenSSL::Digest::SHA256.new)
p OpenSSL::Digest::SHA1.hexdigest("a"), OpenSSL::Digest.base64digest("MD5", "a"), OpenSSL.secure_compare("a", "ab")
p OpenSSL::Random.random_bytes(9).then { [it.size, it.encoding] }, Array.new(2) { OpenSSL::Random.random_bytes(16) }.uniq.size
p OpenSSL::KDF.pbkdf2_hmac("pass", salt: "salt", iterations: 3, length: 25, hash: "SHA1").unpack1("H*")
p OpenSSL::KDF.scrypt("pass", salt: "salt", N: 16, r: 2, p: 2, length: 20).unpack1("H*")
p OpenSSL::X509::Name.parse("/DC=org/CN=a b").then { [it.to_a, it.to_s, it] }
[-> { OpenSSL::Digest.new("none") }, -> { OpenSSL::X509::Certificate.new("none") }].each do |attempt|
  attempt.call
rescue OpenSSL::OpenSSLError => e
  p e.class
end
