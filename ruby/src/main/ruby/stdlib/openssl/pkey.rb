# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  module PKey
    class PKeyError < OpenSSLError; end
    RSAError = DSAError = DHError = ECError = PKeyError

    # How keys come to be.
    module Source
      module_function

      # A bare pair of numbers may be of several kinds, of which the first that fits is taken.
      def read(source, password, kinds = %i[DH DSA EC RSA], &block)
        text = Convert.encoded(source)
        ask = Convert.password(password, block)
        handle = Lib.d2i_PKCS8PrivateKey_bio(text, &ask) || Lib.d2i_AutoPrivateKey(text) || Lib.d2i_PUBKEY(text) if text.getbyte(0) == 0x30
        kinds.each { handle ||= it == :RSA ? Lib.d2i_PublicKey(Convert::KEY_KINDS.key(it), text) : Lib.d2i_KeyParams(Convert::KEY_KINDS.key(it), text) }
        handle || Lib.PEM_read_bio_PrivateKey(text, &ask) || Lib.PEM_read_bio_PUBKEY(text, &ask) || Lib.PEM_read_bio_Parameters(text)
      end

      def generate(start, origin, options, progress)
        context = PKey === origin ? Lib.EVP_PKEY_CTX_new_from_pkey(origin) : context_for(origin)
        Lib.__send__(start, context)
        each_option(options) { |name, value| Lib.EVP_PKEY_CTX_ctrl_str(context, name, value) }
        return Lib.EVP_PKEY_generate(context) unless progress

        Lib.EVP_PKEY_CTX_set_cb(context)
        Lib.EVP_PKEY_generate(context) do
          progress.call(*Array.new(Lib.EVP_PKEY_CTX_get_keygen_info(context, -1)) { Lib.EVP_PKEY_CTX_get_keygen_info(context, it) })
          true
        end
      end

      def context_for(name)
        Lib.EVP_PKEY_CTX_new_from_name(name)
      rescue PKeyError
        raise PKeyError, "algorithm #{name} not found"
      end

      def each_option(options)
        raise TypeError, "wrong argument type #{options.class} (expected Hash)" unless options.nil? || Hash === options

        options&.each { |name, value| yield name.to_s, value.to_s }
      end

      def public_key(algorithm, parameters, bits)
        identifier = ASN1::Sequence([ASN1::ObjectId(algorithm), parameters])
        OpenSSL::PKey.read(ASN1::Sequence([identifier, ASN1::BitString(bits)]).to_der)
      end
    end
    private_constant :Source

    module_function

    def read(source, password = nil, &) = Convert.key(Source.read(source, password, &) || raise(PKeyError, "Could not parse PKey: unsupported"))
    def generate_key(origin, options = nil, &progress) = Convert.key(Source.generate(:EVP_PKEY_keygen_init, origin, options, progress))
    def generate_parameters(name, options = nil, &progress) = Convert.key(Source.generate(:EVP_PKEY_paramgen_init, name, options, progress))
    def new_raw_private_key(name, bytes) = Convert.key(Lib.EVP_PKEY_new_raw_private_key_ex(name.to_s, Primitive.to_str(bytes)))
    def new_raw_public_key(name, bytes) = Convert.key(Lib.EVP_PKEY_new_raw_public_key_ex(name.to_s, Primitive.to_str(bytes)))
  end
end

require "openssl/pkey/pkey"
require "openssl/pkey/rsa"
require "openssl/pkey/dsa"
require "openssl/pkey/dh"
require "openssl/pkey/ec"
