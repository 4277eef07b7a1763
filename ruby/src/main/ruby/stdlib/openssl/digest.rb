# frozen_string_literal: true

require "digest"
require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class Digest < ::Digest::Class
    class DigestError < OpenSSLError; end

    # OpenSSL's names, with the JDK's and the length of a block.
    ALGORITHMS = {
      "MD5" => ["MD5", 64], "RIPEMD160" => ["RIPEMD160", 64], "SHA1" => ["SHA-1", 64], "SHA224" => ["SHA-224", 64],
      "SHA256" => ["SHA-256", 64], "SHA384" => ["SHA-384", 128], "SHA512" => ["SHA-512", 128],
      "SHA512-224" => ["SHA-512/224", 128], "SHA512-256" => ["SHA-512/256", 128], "SHA3-224" => ["SHA3-224", 144],
      "SHA3-256" => ["SHA3-256", 136], "SHA3-384" => ["SHA3-384", 104], "SHA3-512" => ["SHA3-512", 72]
    }.to_h do |name, (algorithm, block_length)|
      type = Class.new(::Digest::Base) { Primitive.digest_implement(self, algorithm, block_length) }
      [name.delete("-"), [name, type]]
    end.freeze
    private_constant :ALGORITHMS

    def self.digest(name, data) = super(data, name)

    def initialize(name, data = nil)
      name = Digest === name ? name.name : Primitive.to_str(name)
      @__name, type = ALGORITHMS[name.upcase.sub("SHA2-", "SHA").delete("-/")]
      raise DigestError, "unsupported digest algorithm: #{name}" unless type

      @__state = type.new
      update(data) unless data.nil?
    end

    def name = @__name.dup
    def block_length = @__state.block_length
    def digest_length = @__state.digest_length
    def reset = tap { @__state.reset }
    def update(data) = tap { @__state.update(data) }
    alias << update

    private def finish = @__state.digest!
    private def initialize_copy(_original) = @__state = @__state.dup

    %w[MD5 RIPEMD160 SHA1 SHA224 SHA256 SHA384 SHA512].each do |name|
      const_set(name, Class.new(self)).class_eval do
        define_method(:initialize) { |data = nil| super(name, data) }
        def self.digest(data) = new.digest(data)
      end
    end
  end

  module_function def Digest(name) = Digest.const_get(name)
end
