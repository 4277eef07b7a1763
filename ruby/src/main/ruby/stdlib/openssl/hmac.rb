# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class HMACError < OpenSSLError; end

  # RFC 2104.
  class HMAC
    def self.digest(algorithm, key, data) = new(key, algorithm).update(data).digest
    def self.hexdigest(algorithm, key, data) = new(key, algorithm).update(data).hexdigest
    def self.base64digest(algorithm, key, data) = new(key, algorithm).update(data).base64digest

    def initialize(key, algorithm)
      blank = Digest.new(algorithm)
      key = Primitive.to_str(key).b
      key = blank.digest(key) if key.bytesize > blank.block_length
      words = key.ljust(blank.block_length, "\0").unpack("N*")
      @__start, @__outer = [0x36363636, 0x5c5c5c5c].map { |pad| blank.dup << words.map { it ^ pad }.pack("N*") }
      reset
    end

    def reset = tap { @__inner = @__start.dup }
    def update(data) = tap { @__inner.update(data) }
    alias << update

    def digest = @__outer.dup.update(@__inner.digest).digest!
    def hexdigest = digest.unpack1("H*")
    def base64digest = [digest].pack("m0")
    alias to_s hexdigest
    alias inspect hexdigest

    def ==(other) = HMAC === other && OpenSSL.secure_compare(digest, other.digest)

    private def initialize_copy(_original) = @__inner = @__inner.dup
  end
end
