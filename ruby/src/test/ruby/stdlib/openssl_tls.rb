require "openssl"

KEY = OpenSSL::PKey::EC.generate("prime256v1")
AUTHORITY = {basicConstraints: "critical,CA:TRUE", keyUsage: "critical,keyCertSign"}.freeze
HOST = {subjectAltName: "DNS:app.test"}.freeze

def certificate(name, issuer, extensions, key: KEY, digest: "SHA256", life: 3600)
  made = OpenSSL::X509::Certificate.new
  made.version = 2
  made.serial = name.sum
  made.subject = OpenSSL::X509::Name.parse("/CN=#{name}")
  made.issuer = (issuer || made).subject
  made.public_key = key
  made.not_before, made.not_after = Time.now - 7200, Time.now + life
  factory = OpenSSL::X509::ExtensionFactory.new(issuer || made, made)
  extensions.each { |oid, value| made.add_extension(factory.create_extension(oid.name, value)) }
  made.sign(KEY, digest)
end

def root(extensions = {}, **) = certificate("root", nil, AUTHORITY.merge(extensions), **)

# Yields the client's end, while a thread echoes lines on the server's.
def talk(root, chain, key: KEY, host: "app.test", client: {}, server: {})
  theirs = OpenSSL::SSL::SSLContext.new
  theirs.security_level = 0
  theirs.add_certificate(chain[0], key, chain[1..])
  server.each { |name, value| theirs.public_send(:"#{name}=", value) }
  ours = OpenSSL::SSL::SSLContext.new
  ours.set_params(cert_store: OpenSSL::X509::Store.new.add_cert(root), security_level: 2, **client)
  near, far = UNIXSocket.pair.zip([ours, theirs]).map { |io, context| OpenSSL::SSL::SSLSocket.new(io, context, sync_close: true) }
  echo = Thread.new do
    far.accept.each_line { far.write(it) }
  rescue OpenSSL::SSL::SSLError, SystemCallError
    nil
  ensure
    far.close
  end
  near.hostname = host
  near.connect
  block_given? ? yield(near, far) : :accepted
rescue OpenSSL::SSL::SSLError
  [:refused, near.verify_result]
ensure
  near&.close
  echo&.join
end

def beneath(top, extensions = HOST, **) = [top, [certificate("leaf", top, extensions, **)]]

def through(top, extensions)
  middle = certificate("middle", top, extensions)
  [top, [certificate("leaf", middle, HOST), middle]]
end

weak = OpenSSL::PKey::RSA.new(1024)
{
  good: talk(*through(root, AUTHORITY)),
  wrong_name: talk(*beneath(root), host: "other.test"),
  wildcard: talk(*beneath(root, {subjectAltName: "DNS:web*.app.test"}), host: "web1.app.test"),
  wildcard_across_labels: talk(*beneath(root, {subjectAltName: "DNS:*.app.test"}), host: "a.b.app.test"),
  address: talk(*beneath(root, {subjectAltName: "IP:127.0.0.1"}), host: "127.0.0.1"),
  unknown_root: talk(certificate("other", nil, AUTHORITY), beneath(root).last),
  expired_leaf: talk(*beneath(root, life: -60)),
  expired_root: talk(*beneath(root(life: -60))),
  outside_constraint: talk(*beneath(root({nameConstraints: "critical,permitted;DNS:corp.test"}))),
  too_deep: talk(*through(root({basicConstraints: "critical,CA:TRUE,pathlen:0"}), AUTHORITY)),
  for_mail_alone: talk(*through(root, AUTHORITY.merge(extendedKeyUsage: "emailProtection"))),
  no_authority: talk(*through(root, {basicConstraints: "CA:FALSE"})),
  sha1: talk(*beneath(root, digest: "SHA1")),
  weak_key: talk(*beneath(root, key: weak), key: weak),
}.each { |name, outcome| puts "#{name}: #{outcome}" }

seen = []
p talk(*through(root, AUTHORITY), client: {verify_callback: ->(sound, store) { seen << store.current_cert.subject.to_s and sound }}), seen
p talk(*beneath(root), client: {verify_callback: proc { false }})

top, chain = beneath(root)
names = []
talk(top, chain, client: {alpn_protocols: %w[h2 http/1.1], cert: certificate("me", top, {}), key: KEY},
                 server: {alpn_select_cb: :last.to_proc, servername_cb: proc { |_, name| names << name and nil }, verify_mode: 1,
                          cert_store: OpenSSL::X509::Store.new.add_cert(top)}) do |near, far|
  p near.read_nonblock(1, exception: false)
  near.write("one\r\n", "two\n", "x" * 40_000, "\n")
  p near.gets(chomp: true), near.readbyte, near.gets("\n", 1), near.readline, near.gets.size
  p near.alpn_protocol, names, far.peer_cert.subject, near.ssl_version, near.session.class
end
