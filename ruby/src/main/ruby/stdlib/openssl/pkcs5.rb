# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  module PKCS5
    module_function

    def pbkdf2_hmac(password, salt, iterations, length, hash)
      KDF.pbkdf2_hmac(password, salt:, iterations:, length:, hash:)
    end

    def pbkdf2_hmac_sha1(*arguments) = PKCS5.pbkdf2_hmac(*arguments, "SHA1")
  end
end
