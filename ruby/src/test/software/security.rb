# JSON web tokens, a server of HTTPS, and a signed gem.
require "jwt"
require "net/http"
require "rubygems/installer"
require "rubygems/package"
require "tmpdir"
require "webrick"
require "webrick/https"

rsa = OpenSSL::PKey::RSA.new(2048)
curve = OpenSSL::PKey::EC.generate("prime256v1")
{"HS256" => %w[secret secret], "RS256" => [rsa, rsa.public_key], "ES256" => [curve, OpenSSL::PKey.read(curve.public_to_pem)]}.each do |algorithm, (own, known)|
  token = JWT.encode({"name" => "한글"}, own, algorithm)
  p JWT.decode(token, known, true, algorithm:)
  JWT.decode(token.sub(/\.[^.]+/, ".e30"), known, true, algorithm:)
rescue JWT::VerificationError => e
  p e.class
end

certificate = Gem::Security.create_cert_self_signed(OpenSSL::X509::Name.parse("/CN=127.0.0.1"), rsa, 3600, Gem::Security::EXTENSIONS.except("keyUsage"))
server = WEBrick::HTTPServer.new(BindAddress: "127.0.0.1", Port: 0, SSLEnable: true, SSLCertificate: certificate, SSLPrivateKey: rsa,
                                 Logger: WEBrick::Log.new(File::NULL), AccessLog: [])
server.mount_proc("/") { |request, response| response.body = "#{request.ssl?} #{request.body.size}" }
serving = Thread.new { server.start }
[OpenSSL::X509::Store.new.add_cert(certificate), OpenSSL::X509::Store.new].each do |cert_store|
  Net::HTTP.start("127.0.0.1", server[:Port], nil, use_ssl: true, cert_store:) { p it.post("/", "x" * 100_000, "content-type" => "text/plain").body }
rescue OpenSSL::SSL::SSLError => e
  p e.message[/certificate verify failed.*/]
end
server.shutdown
serving.join

Gem::DefaultUserInteraction.ui = Gem::SilentUI.new
Dir.mktmpdir do |folder|
  Dir.chdir(folder) do
    File.write("signed.rb", "")
    file = Gem::Package.build(Gem::Specification.new("signed", "1.0") do |gem|
      gem.files, gem.signing_key, gem.cert_chain = ["signed.rb"], rsa, [certificate.to_pem]
    end, true)
    policy = Gem::Security::Policy.new("signed by itself", only_signed: true, only_trusted: false)
    p Gem::Installer.at(file, install_dir: "#{folder}/gems", security_policy: policy).install.full_name
  end
end
