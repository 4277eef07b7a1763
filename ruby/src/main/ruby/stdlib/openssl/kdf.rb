# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # Keys from passwords and from other keys.
  module KDF
    class KDFError < OpenSSLError; end

    module_function

    def pbkdf2_hmac(password, salt:, iterations:, length:, hash:)
      raise ArgumentError, "negative string size (or size too big)" if Primitive.to_long(length) < 0
      return "".b if length == 0

      Lib.PKCS5_PBKDF2_HMAC(Primitive.to_str(password), Primitive.to_str(salt), iterations, Algorithms.digest(hash), length, length)
    end

    # Ruby has no way to declare the keyword N.
    def scrypt(password, **options)
      names = %i[salt N r p length]
      {"missing" => names - options.keys, "unknown" => options.keys - names}.each do |fault, keys|
        raise ArgumentError, "#{fault} keyword#{"s" if keys[1]}: #{keys.map(&:inspect).join(", ")}" if keys.any?
      end
      return "".b if options[:length] == 0

      Lib.EVP_PBE_scrypt(Primitive.to_str(password), Primitive.to_str(options[:salt]), *options.values_at(:N, :r, :p, :length))
    end

    # RFC 5869.
    def hkdf(key, salt:, info:, length:, hash:)
      mac = HMAC.new(HMAC.digest(hash, salt, key), hash)
      raise ArgumentError, "length must be non-negative" if (length = Primitive.to_long(length)) < 0

      info = Primitive.to_str(info)
      output = "".b
      block = ""
      (1..255).each do |number|
        output << (block = (mac.reset << block << info << number.chr).digest)
        return output.byteslice(0, length) if output.bytesize >= length
      end
      raise KDFError, "EVP_PKEY_derive: wrong output buffer size"
    end
  end
end
