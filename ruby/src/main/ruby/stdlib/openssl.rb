# frozen_string_literal: true

module OpenSSL
  VERSION = "4.0.2"
  OPENSSL_VERSION = OPENSSL_LIBRARY_VERSION = "OpenSSL 3.0.0 (the interface, on the JDK's cryptography)"
  OPENSSL_VERSION_NUMBER = 0x30000000
  OPENSSL_FIPS = false

  class OpenSSLError < StandardError; end

  def self.fips_mode = false
  def self.fixed_length_secure_compare(a, b) = Primitive.openssl_equal(a, b)

  def self.secure_compare(a, b)
    fixed_length_secure_compare(Digest.digest("SHA256", a), Digest.digest("SHA256", b)) && a == b
  end

  def self.const_missing(name)
    return super unless %i[ASN1 BN Cipher Config Engine OCSP PKCS7 PKCS12 PKey Timestamp].include?(name)

    raise NotImplementedError, "OpenSSL::#{name} is not supported by Balas"
  end

  module Random
    class RandomError < OpenSSLError; end

    module_function

    def random_bytes(count) = Primitive.openssl_random(count)
    def pseudo_bytes(count) = Primitive.openssl_random(count)
    def status? = true
  end
end

require "openssl/digest"
require "openssl/hmac"
require "openssl/kdf"
require "openssl/x509"
require "openssl/ssl"
