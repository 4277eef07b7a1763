# Times a common use of OpenSSL.
#
#   ruby crypto.rb "" SECONDS JOB
require "openssl"
require_relative "laps"

KEY = "k" * 32
IV = "i" * 12
SMALL = "s" * 100
LARGE = "l" * (1 << 20)

def seal(text)
  cipher = OpenSSL::Cipher.new("aes-256-gcm").encrypt
  cipher.key = KEY
  cipher.iv = IV
  cipher.auth_data = ""
  sealed = cipher.update(text) << cipher.final
  sealed.bytesize + cipher.auth_tag.sum
end

def contexts
  key = OpenSSL::PKey::EC.generate("prime256v1")
  certificate = OpenSSL::X509::Certificate.new
  certificate.subject = certificate.issuer = OpenSSL::X509::Name.parse("/CN=app.test")
  certificate.public_key = key
  certificate.not_before, certificate.not_after = Time.now - 60, Time.now + 3600
  certificate.sign(key, "SHA256")
  client, server = Array.new(2) { OpenSSL::SSL::SSLContext.new }
  client.set_params(cert_store: OpenSSL::X509::Store.new.add_cert(certificate))
  # Versions of the library differ in which they would pick.
  client.groups = "X25519"
  [client, server.add_certificate(certificate, key)]
end

def shake_hands(contexts)
  client, server = UNIXSocket.pair.zip(contexts).map { |io, context| OpenSSL::SSL::SSLSocket.new(io, context, sync_close: true) }
  client.hostname = "app.test"
  nil until [client.connect_nonblock(exception: false), server.accept_nonblock(exception: false)].none?(Symbol)
  client.ssl_version.size.tap { [client, server].each(&:close) }
end

_, seconds, name = ARGV
both = contexts if name == "handshake"
work = {
  "gcm-small" => -> { 10_000.times.sum { seal(SMALL) } },
  "gcm-large" => -> { 50.times.sum { seal(LARGE) } },
  "pbkdf2" => -> { OpenSSL::KDF.pbkdf2_hmac("secret", salt: "salt", iterations: 65_536, length: 32, hash: "SHA256").sum },
  "handshake" => -> { 20.times.sum { shake_hands(both) } },
}.fetch(name)
Laps.run(seconds.to_f, :itself.to_proc, &work)
