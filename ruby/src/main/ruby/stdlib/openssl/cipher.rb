# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class Cipher
    include Wrapper

    class CipherError < OpenSSLError; end
    class AuthTagError < CipherError; end

    AUTHENTICATES = 0x200000
    MODE = 0xf0007
    CCM = 7
    LONGEST_KEY = 64
    LONGEST_IV = 16
    LONGEST_BLOCK = 32
    UNCHANGED = -1
    private_constant :AUTHENTICATES, :MODE, :CCM, :LONGEST_KEY, :LONGEST_IV, :LONGEST_BLOCK, :UNCHANGED

    def self.ciphers = Algorithms.names(2)

    def initialize(name)
      raise "Cipher already initialized!" if @__handle

      @__algorithm = Algorithms.cipher(Primitive.to_str(name))
      @__key_length = @__algorithm.key_length
      @__iv_length = @__algorithm.iv_length
      @__handle = Lib.EVP_CIPHER_CTX_new
      Lib.EVP_CipherInit_ex(@__handle, @__algorithm.handle, nil, nil, UNCHANGED)
    end

    def name = algorithm.name.dup
    def block_size = algorithm.block_size
    def key_len = algorithm && @__key_length
    def iv_len = algorithm && @__iv_length
    def authenticated? = algorithm.flags.anybits?(AUTHENTICATES)

    def encrypt = start(1)
    def decrypt = start(0)
    def reset = Lib.EVP_CipherInit_ex(handle, nil, nil, nil, UNCHANGED) && self
    def random_key = self.key = Random.random_bytes(key_len)
    def random_iv = self.iv = Random.random_bytes(iv_len)

    def key=(key)
      Lib.EVP_CipherInit_ex(handle, nil, sized(key, @__key_length, "key"), nil, UNCHANGED)
      @__has_key = true
    end

    def iv=(iv)
      Lib.EVP_CipherInit_ex(handle, nil, nil, sized(iv, @__iv_length, "iv"), UNCHANGED)
    end

    def key_len=(length)
      Lib.EVP_CIPHER_CTX_set_key_length(handle, length = Primitive.to_long(length))
      @__key_length = length
    end

    def iv_len=(length)
      Lib.EVP_CIPHER_CTX_set_iv_length(authenticating("cipher does not support AEAD"), length = Primitive.to_long(length))
      @__iv_length = length
    end

    def padding=(padding)
      Lib.EVP_CIPHER_CTX_set_padding(handle, Primitive.to_long(padding))
    end

    def auth_data=(data)
      data = Primitive.to_str(data)
      raise CipherError, "key not set" unless @__has_key || !authenticated?

      Lib.EVP_CipherUpdate_unseen(authenticating("AEAD not supported by this cipher"), data, data.bytesize)
    end

    def ccm_data_len=(length)
      raise CipherError, "the cipher is not in CCM mode" unless algorithm.flags & MODE == CCM

      Lib.EVP_CipherUpdate_unseen(handle, nil, length)
    end

    def auth_tag(length = nil)
      length ||= @__tag_length || 16
      Lib.EVP_CIPHER_CTX_get_tag(authenticating, length, length)
    end

    def auth_tag=(tag)
      tag = Primitive.to_str(tag)
      Lib.EVP_CIPHER_CTX_set_tag(authenticating, tag.bytesize, tag)
    end

    def auth_tag_len=(length)
      Lib.EVP_CIPHER_CTX_set_tag(authenticating("AEAD not supported by this cipher"), length, nil)
      @__tag_length = length
    end

    def pkcs5_keyivgen(password, salt = nil, iterations = nil, digest = nil)
      raise CipherError, "salt must be an 8-octet string" if salt && Primitive.to_str(salt).bytesize != 8
      raise ArgumentError, "iterations must be a positive integer" if iterations && Primitive.to_long(iterations) <= 0

      key, iv = Lib.EVP_BytesToKey(algorithm.handle, Algorithms.digest(digest || "MD5"), salt, Primitive.to_str(password),
                                   iterations || 2048, LONGEST_KEY, LONGEST_IV)
      Lib.EVP_CipherInit_ex(handle, nil, key.ljust(key_len, "\0"), iv.ljust(iv_len, "\0"), UNCHANGED)
      @__has_key = true
      nil
    end

    def update(data, buffer = nil)
      raise CipherError, "key not set" unless @__has_key

      output = Primitive.openssl_cipher_update(@__handle, data)
      buffer ? Primitive.to_str(buffer).then { it.replace(output.force_encoding(it.encoding)) } : output
    end

    def final
      raise CipherError, "key not set" unless handle && @__has_key

      sound, output, reason = Lib.EVP_CipherFinal_ex(handle, LONGEST_BLOCK)
      return output if sound
      raise AuthTagError, "AEAD authentication tag verification failed" if authenticated?

      raise CipherError, ["cipher final failed", *reason].join(": ")
    end

    private

    def handle = @__handle || raise("Cipher not initialized!")
    def algorithm = handle && @__algorithm
    def authenticating(complaint = "authentication tag not supported by this cipher") = authenticated? ? @__handle : raise(CipherError, complaint)
    def duplicate(original) = Lib.EVP_CIPHER_CTX_new.tap { Lib.EVP_CIPHER_CTX_copy(it, original) }

    def start(direction)
      @__has_key = false
      Lib.EVP_CipherInit_ex(handle, nil, nil, nil, direction)
      self
    end

    def sized(bytes, size, what)
      bytes = Primitive.to_str(bytes)
      bytes.bytesize == size ? bytes : raise(ArgumentError, "#{what} must be #{size} bytes")
    end

    %w[AES CAST5 BF DES IDEA RC2 RC4 RC5].each do |family|
      const_set(family, Class.new(self) { define_method(:initialize) { |*parts| super([family, *parts].join("-")) } })
    end
    [128, 192, 256].each do |bits|
      const_set("AES#{bits}", Class.new(self) { define_method(:initialize) { |mode = "CBC"| super("AES-#{bits}-#{mode}") } })
    end
    const_set(:Cipher, Class.new(self))
    deprecate_constant :Cipher
  end
end
