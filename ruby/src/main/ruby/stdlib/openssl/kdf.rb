# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # Keys from passwords.
  module KDF
    class KDFError < OpenSSLError; end

    module_function

    # RFC 8018.
    def pbkdf2_hmac(password, salt:, iterations:, length:, hash:)
      iterations = Primitive.to_long(iterations)
      length = Primitive.to_long(length)
      salt = Primitive.to_str(salt).b
      mac = HMAC.new(password, hash)
      raise ArgumentError, "negative string size (or size too big)" if length < 0
      raise KDFError, "PKCS5_PBKDF2_HMAC: invalid iteration count" if iterations < 1

      key = "".b
      (1..).each do |block|
        return key[0, length] if key.bytesize >= length

        link = salt + [block].pack("N")
        sum = 0
        iterations.times { sum ^= (link = mac.reset.update(link).digest).unpack1("H*").hex }
        key << [sum.to_s(16).rjust(2 * link.bytesize, "0")].pack("H*")
      end
    end

    # RFC 7914. Ruby has no way to declare the keyword N.
    def scrypt(password, **options)
      names = %i[salt N r p length]
      {"missing" => names - options.keys, "unknown" => options.keys - names}.each do |fault, keys|
        raise ArgumentError, "#{fault} keyword#{"s" if keys[1]}: #{keys.map(&:inspect).join(", ")}" if keys.any?
      end
      cost, size, lanes, length = options.values_at(:N, :r, :p, :length).map { Primitive.to_long(it) }
      raise KDFError, "EVP_PBE_scrypt" unless cost > 1 && cost.nobits?(cost - 1) && size > 0 && lanes > 0

      password = Primitive.to_str(password)
      stretch = ->(salt, length) { KDF.pbkdf2_hmac(password, salt:, iterations: 1, length:, hash: "SHA256") }
      seeds = stretch.(options[:salt], 128 * size * lanes).unpack("a#{128 * size}" * lanes)
      stretch.(seeds.map { Primitive.scrypt_mix(it, cost) }.join, length)
    end
  end

  module PKCS5
    module_function

    def pbkdf2_hmac(password, salt, iterations, length, hash)
      KDF.pbkdf2_hmac(password, salt:, iterations:, length:, hash:)
    end

    def pbkdf2_hmac_sha1(*arguments) = pbkdf2_hmac(*arguments, "SHA1")
  end
end
