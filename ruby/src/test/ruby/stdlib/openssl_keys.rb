require "openssl"

def show(label)
  puts "#{label}: #{yield.inspect}"
rescue StandardError => e
  puts "#{label}: #{e.class}"
end

def cipher(name, direction, key = "k")
  OpenSSL::Cipher.new(name).public_send(direction).tap do
    it.key = key * it.key_len
    it.iv = "i" * it.iv_len
  end
end

show("names") { [OpenSSL::Cipher.ciphers.include?("aes-128-ccm"), OpenSSL::Digest.digests.include?("SHA256")] }
%w[aes-128-cbc aes-192-ctr aes-256-gcm chacha20-poly1305].each do |name|
  sealer = cipher(name, :encrypt)
  sealer.auth_data = "header" if sealer.authenticated?
  sealed = sealer.update("한글 ") + sealer.dup.update("") + sealer.update("text") + sealer.final
  open = lambda do |key|
    opener = cipher(name, :decrypt, key)
    opener.auth_tag, opener.auth_data = sealer.auth_tag, "header" if opener.authenticated?
    opener.update(sealed) + opener.final
  end
  show(name) { [sealed.unpack1("H*"), open.("k")] }
  show("#{name} with a wrong key") { open.("w") }
end
show("a short key") { OpenSSL::Cipher.new("aes-128-cbc").key = "short" }
show("no key") { OpenSSL::Cipher.new("aes-128-cbc").encrypt.update("a") }
show("no such cipher") { OpenSSL::Cipher.new("aes-1-none") }
show("hkdf") { OpenSSL::KDF.hkdf("key", salt: "salt", info: "use", length: 40, hash: "SHA256").unpack1("H*") }
show("a digest that the JDK lacks") { OpenSSL::Digest.new("BLAKE2s256", "a").then { [it.name, it.hexdigest] } }

KEYS = {
  "RSA" => OpenSSL::PKey::RSA.new(1024), "EC" => OpenSSL::PKey::EC.generate("prime256v1"),
  "DSA" => OpenSSL::PKey::DSA.new(1024), "Ed25519" => OpenSSL::PKey.generate_key("ED25519")
}.freeze
KEYS.each do |name, key|
  digest = "SHA256" unless name == "Ed25519"
  stored = OpenSSL::PKey.read(key.private_to_pem("aes-128-cbc", "secret"), "secret")
  public = OpenSSL::PKey.read(key.public_to_der)
  show(name) { [public.class, public.oid, *%w[text other].map { public.verify(digest, stored.sign(digest, "text"), it) }] }
  show("#{name} with a wrong password") { OpenSSL::PKey.read(key.private_to_pem("aes-128-cbc", "secret")) { "guess" } }
  show("#{name} cut short") { OpenSSL::PKey.read(key.private_to_der[...-9]) }
end
[["X25519"], ["DH", {group: "ffdhe2048"}], ["EC", {group: "prime256v1"}]].each do |kind|
  a, b = Array.new(2) { OpenSSL::PKey.generate_key(*kind) }
  show("agreement by #{kind[0]}") { a.derive(b) == b.derive(a) }
end
show("OAEP") { KEYS["RSA"].then { it.private_decrypt(it.public_key.public_encrypt("a", 4), 4) } }
show("an error in a callback") { OpenSSL::PKey::RSA.generate(1024) { raise IOError } }
show("a point") { OpenSSL::PKey::EC::Group.new("prime256v1").generator.then { [it.mul(2) == it.add(it), it.on_curve?] } }
show("numbers") { [(7.to_bn / 2).map(&:to_i), -255.to_bn.to_s(16).to_i(16), 3.to_bn.mod_inverse(7).to_i, 97.to_bn.prime?] }
show("ASN.1") do
  der = OpenSSL::ASN1::Sequence([OpenSSL::ASN1::Integer(-129), OpenSSL::ASN1::ObjectId("sha256"), OpenSSL::ASN1::UTCTime(Time.at(0))]).to_der
  [der.unpack1("H*"), OpenSSL::ASN1.decode(der).map { it.value.to_s }]
end

certificate = OpenSSL::X509::Certificate.new
certificate.version = 2
certificate.subject = certificate.issuer = OpenSSL::X509::Name.parse_rfc2253("CN=a\\, b,DC=test")
certificate.public_key = KEYS["RSA"]
certificate.not_before, certificate.not_after = Time.now - 60, Time.now + 3600
certificate.sign(KEYS["RSA"], "SHA256")
store = OpenSSL::X509::Store.new.add_cert(certificate)
show("PKCS7") do
  signed = OpenSSL::PKCS7.new(OpenSSL::PKCS7.sign(certificate, KEYS["RSA"], "text").to_pem)
  sealed = OpenSSL::PKCS7.encrypt([certificate], "text", OpenSSL::Cipher.new("aes-128-cbc"))
  [signed.verify([], store), signed.data, signed.signers.map(&:issuer), sealed.decrypt(KEYS["RSA"], certificate)]
end
show("a store's callback has the last word on a message") do
  signed = OpenSSL::PKCS7.sign(certificate, KEYS["RSA"], "text")
  lenient = OpenSSL::X509::Store.new.tap { it.verify_callback = proc { true } }
  strict = OpenSSL::X509::Store.new.add_cert(certificate).tap { it.verify_callback = proc { false } }
  [lenient, strict, OpenSSL::X509::Store.new].map { signed.verify([], it) }
end
show("a signer that has yet to sign is written too") do
  signed = OpenSSL::PKCS7.sign(certificate, KEYS["RSA"], "text")
  signed.add_signer(OpenSSL::PKCS7::SignerInfo.new(certificate, KEYS["RSA"], "SHA256"))
  [signed.signers.size, OpenSSL::PKCS7.new(signed.to_der).signers.size]
end
bundle = OpenSSL::PKCS12.create("secret", "name", KEYS["RSA"], certificate).to_der
show("PKCS12") { OpenSSL::PKCS12.new(bundle, "secret").certificate == certificate }
show("PKCS12 with a wrong password") { OpenSSL::PKCS12.new(bundle, "guess") }
show("the wrong kind of object") { store.add_cert(KEYS["RSA"]) }
show("damaged DER") do
  random = Random.new(1)
  {OpenSSL::X509::Certificate => certificate.to_der, OpenSSL::PKey::RSA => KEYS["RSA"].to_der}.sum do |type, der|
    100.times.count do
      damaged = der.dup.tap { it.setbyte(random.rand(it.bytesize), random.rand(256)) }
      OpenSSL::ASN1.decode(damaged) && type.new(damaged).to_text
    rescue OpenSSL::OpenSSLError, TypeError
      true
    end
  end
end
