# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  begin
    OPENSSL_VERSION = Lib.OpenSSL_version.force_encoding(Encoding::US_ASCII).freeze
    OPENSSL_VERSION_NUMBER = Lib.OpenSSL_version_num
  rescue LoadError
    OPENSSL_VERSION = "OpenSSL 3.0.0 (only digests, HMAC and random bytes, from the JDK)"
    OPENSSL_VERSION_NUMBER = 0x30000000
  end
  OPENSSL_LIBRARY_VERSION = OPENSSL_VERSION
  OPENSSL_FIPS = true
end
