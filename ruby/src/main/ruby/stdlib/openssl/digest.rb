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

    # One that the JDK lacks, or knows by no such name.
    class Foreign
      def initialize(name)
        @algorithm = Algorithms.digest(name)
        @context = Lib.EVP_MD_CTX_new
        reset
      rescue LoadError => e
        raise DigestError, "unsupported digest algorithm: #{name} (#{e.message})"
      end

      def name = Lib.EVP_MD_get_type(@algorithm).nonzero?&.then { Lib.OBJ_nid2sn(it) } || Lib.EVP_MD_get0_name(@algorithm)
      def block_length = Lib.EVP_MD_get_block_size(@algorithm)
      def digest_length = Lib.EVP_MD_get_size(@algorithm)
      def reset = Lib.EVP_DigestInit_ex(@context, @algorithm)
      def update(data) = Lib.EVP_DigestUpdate(@context, Primitive.to_str(data))
      def digest! = Lib.EVP_DigestFinal_ex(@context, digest_length).tap { reset }

      private def initialize_copy(_original) = @context = Lib.EVP_MD_CTX_new.tap { Lib.EVP_MD_CTX_copy_ex(it, @context) }
    end
    private_constant :Foreign

    def self.digest(name, data) = super(data, name)
    def self.digests = Algorithms.names(1)

    def initialize(name, data = nil)
      name = Digest === name ? name.name : Primitive.to_str(name)
      @__name, type = ALGORITHMS[name.upcase.sub("SHA2-", "SHA").delete("-/")]
      @__state = type ? type.new : Foreign.new(name)
      @__name ||= @__state.name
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

    %w[MD4 MD5 RIPEMD160 SHA1 SHA224 SHA256 SHA384 SHA512].each do |name|
      const_set(name, Class.new(self)).class_eval do
        define_method(:initialize) { |data = nil| super(name, data) }
        def self.digest(data) = new.digest(data)
      end
    end
  end

  module_function def Digest(name) = Digest.const_get(name)
end
