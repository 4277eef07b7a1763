# frozen_string_literal: true

module OpenSSL
  # The functions of libssl and libcrypto, as the resources of balas.ruby.stdlib.openssl declare them. Wherever one
  # takes an object of the library, a Wrapper will do. A block gets the name and arguments of each callback.
  module Lib
    def self.method_missing(name, ...)
      function = Primitive.openssl_function(name) or return super
      define_singleton_method(name) { |*arguments, &callbacks| Primitive.openssl_call(function, arguments, callbacks) }
      __send__(name, ...)
    end
  end

  # An object that stands for one of the library's.
  module Wrapper
    def self.around(type, handle) = handle && type.allocate.__send__(:hold, handle)
    def self.each_around(type, handles) = handles&.map { around(type, it) }

    private

    def hold(handle)
      @__handle = handle
      self
    end

    def initialize_copy(original)
      @__handle &&= duplicate(original)
    end

    def duplicate(_original) = raise(NoMethodError.new("undefined method 'initialize_copy' for an instance of #{self.class}", :initialize_copy))
  end

  # Between Ruby's values and those that Lib takes and gives.
  module Convert
    # The library's numbers for the kinds of key that have classes of their own.
    KEY_KINDS = {6 => :RSA, 28 => :DH, 116 => :DSA, 408 => :EC}.freeze

    module_function

    def key(handle) = handle && Wrapper.around(PKey.const_get(KEY_KINDS.fetch(Lib.EVP_PKEY_get_base_id(handle), :PKey)), handle)
    def private_key(key) = expect(key, PKey::PKey).respond_to?(:private?) && !key.private? ? raise(ArgumentError, "private key is needed") : key
    def der(source) = Primitive.to_str(source.respond_to?(:to_der) ? source.to_der : source)
    def encoded(source) = der(IO === source ? source.read : source)
    def time(seconds) = seconds && Time.at(seconds).utc
    def seconds(time) = Time === time ? time.to_i : Integer(time)
    def name_of(oid, function) = (nid = Lib.OBJ_obj2nid(oid)) == 0 ? oid : Lib.__send__(function, nid)
    def short_name(oid) = name_of(oid, :OBJ_nid2sn)
    def long_name(oid) = name_of(oid, :OBJ_nid2ln)
    def algorithm_name(algorithm) = long_name(Lib.X509_ALGOR_get0(algorithm))

    def list(values, type)
      raise TypeError, "wrong argument type #{values.class} (expected Array)" unless Array === values

      values.each { expect(it, type) }
    end

    def expect(value, type)
      type === value ? value : raise(TypeError, "wrong argument (#{value.class})! (Expected kind of #{type})")
    end

    # The block for a call that verifies certificates, of which a store's callback may hear.
    def judging(callback) = proc { |_, sound, context| Wrapper.around(X509::StoreContext, context).__send__(:judge, callback, sound != 0) }
    def judging_for(store) = judging(expect(store, X509::Store).verify_callback)

    # The callback that gives a password, from the argument, the block or the terminal.
    def password(given, block)
      given &&= Primitive.to_str(given)
      proc do |_, writing|
        given ||= block ? block.call(writing != 0) : require("io/console").then { IO.console&.getpass("Enter PEM pass phrase:") }
      end
    end
  end

  # Digests and ciphers by name. Looking one up takes the library longer than a short use of it.
  module Algorithms
    Cipher = Data.define(:handle, :name, :key_length, :iv_length, :block_size, :flags)
    @digests = {}
    @ciphers = {}

    class << self
      def forget = [@digests, @ciphers].each(&:clear)

      def digest(name)
        name = Digest === name ? name.name : Primitive.to_str(name)
        @digests[name] ||= Lib.EVP_MD_fetch(name) || Lib.EVP_MD_fetch(name.sub(/\ARSA-|With\w+\z/i, "")) ||
                           raise(Digest::DigestError, "unsupported digest algorithm: #{name}")
      end

      def optional_digest(name) = name.nil? ? nil : digest(name)

      def cipher(name)
        name = OpenSSL::Cipher === name ? name.name : Primitive.to_str(name)
        @ciphers[name] ||= fetch_cipher(name)
      end

      def names(kind) = Lib.OpenSSL_add_all_algorithms && [].tap { |all| Lib.OBJ_NAME_do_all_sorted(kind) { |_, name| all << name } }

      private def fetch_cipher(name)
        usual = Lib.EVP_get_cipherbyname(name)&.then { Lib.BUILT_IN_CIPHER_name(it) }
        handle = Lib.EVP_CIPHER_fetch(usual || name)
        raise OpenSSL::Cipher::CipherError, "unsupported cipher algorithm: #{name}" unless handle

        Cipher.new(handle, usual || Lib.EVP_CIPHER_get0_name(handle), Lib.EVP_CIPHER_get_key_length(handle),
                   Lib.EVP_CIPHER_get_iv_length(handle), Lib.EVP_CIPHER_get_block_size(handle), Lib.EVP_CIPHER_get_flags(handle))
      end
    end
  end

  private_constant :Lib, :Wrapper, :Convert, :Algorithms
end
