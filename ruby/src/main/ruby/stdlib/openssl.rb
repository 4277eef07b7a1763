# frozen_string_literal: true

require "socket"

module OpenSSL
  VERSION = "4.0.2"

  class OpenSSLError < StandardError
    # What the library has said, oldest first.
    attr_reader :errors

    def detailed_message(**)
      errors&.any? ? "#{super}\nOpenSSL error queue reported #{errors.size} errors:\n#{errors.join("\n")}" : super
    end
  end

  {
    "asn1" => %i[ASN1], "bn" => %i[BN BNError], "buffering" => %i[Buffering], "cipher" => %i[Cipher],
    "config" => %i[Config ConfigError], "kdf" => %i[KDF], "marshal" => %i[Marshal], "netscape" => %i[Netscape],
    "ocsp" => %i[OCSP], "pkcs5" => %i[PKCS5], "pkcs7" => %i[PKCS7], "pkcs12" => %i[PKCS12], "pkey" => %i[PKey],
    "provider" => %i[Provider], "ssl" => %i[SSL], "timestamp" => %i[Timestamp], "x509" => %i[X509],
    "version" => %i[OPENSSL_VERSION OPENSSL_LIBRARY_VERSION OPENSSL_VERSION_NUMBER OPENSSL_FIPS]
  }.each { |file, names| names.each { autoload it, "openssl/#{file}" } }

  class << self
    # Each call takes the library's errors with it, so none is ever left over.
    def errors = []
    def debug = false

    def debug=(wanted)
      raise NotImplementedError, "OpenSSL.debug= is not supported by Balas" if wanted
    end

    def fips_mode
      Lib.EVP_default_properties_is_fips_enabled
    rescue LoadError
      false
    end

    def fips_mode=(wanted)
      Lib.EVP_default_properties_enable_fips(!!wanted)
      Algorithms.forget
    end

    def fixed_length_secure_compare(a, b) = Primitive.openssl_equal(a, b)

    def secure_compare(a, b)
      fixed_length_secure_compare(Digest.digest("SHA256", a), Digest.digest("SHA256", b)) && a == b
    end
  end

  # The bytes come from the JDK, which the system seeds. The rest is about the library's own generator.
  module Random
    class RandomError < OpenSSLError; end

    module_function

    def random_bytes(count) = Primitive.openssl_random(count)
    def pseudo_bytes(count) = Primitive.openssl_random(count)
    def status? = true
    def seed(bytes) = Lib.RAND_seed(Primitive.to_str(bytes)) && bytes
    def random_add(bytes, _entropy) = Random.seed(bytes) && self
    def load_random_file(path) = Lib.RAND_load_file(File.path(path))
    def write_random_file(path) = Lib.RAND_write_file(File.path(path))
  end
end

class Integer
  def to_bn = OpenSSL::BN.new(self)
end

require "openssl/lib"
require "openssl/digest"
require "openssl/hmac"
