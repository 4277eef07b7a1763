# frozen_string_literal: true

module OpenSSL
  module PKey
    # A key of any kind. It never changes.
    class PKey
      include Wrapper

      def initialize
        raise TypeError, "OpenSSL::PKey::PKey can't be instantiated directly; see docs" if instance_of?(PKey)
      end

      def oid = (id = Lib.EVP_PKEY_get_id(self)) > 0 ? Lib.OBJ_nid2sn(id) : raise(PKeyError, "EVP_PKEY_id")

      def inspect
        return super unless @__handle

        provider = Lib.EVP_PKEY_get0_provider(self)
        facts = [("oid=#{oid}" if Lib.EVP_PKEY_get_id(self) > 0), "type_name=#{Lib.EVP_PKEY_get0_type_name(self)}",
                 ("provider=#{Lib.OSSL_PROVIDER_get0_name(provider)}" if provider)]
        "#{Kernel.instance_method(:to_s).bind_call(self).chop} #{facts.compact.join(" ")}>"
      end

      def to_text
        %i[EVP_PKEY_print_private EVP_PKEY_print_public EVP_PKEY_print_params].each do |function|
          printed, text = Lib.__send__(function, self)
          return text if printed
        end
        raise PKeyError, "EVP_PKEY_print_params"
      end

      def private_to_der(cipher = nil, password = nil, &) = write(:i2d_PKCS8PrivateKey_bio, cipher, password, &)
      def private_to_pem(cipher = nil, password = nil, &) = write(:PEM_write_bio_PKCS8PrivateKey, cipher, password, &)
      def public_to_der = Lib.i2d_PUBKEY(self)
      def public_to_pem = Lib.PEM_write_bio_PUBKEY(self)
      def raw_private_key = Lib.EVP_PKEY_get_raw_private_key(self)
      def raw_public_key = Lib.EVP_PKEY_get_raw_public_key(self)

      def compare?(other)
        verdict = Lib.EVP_PKEY_eq(self, other)
        raise TypeError, "cannot match different PKey types" if verdict == -1

        verdict < 0 ? raise(PKeyError, "EVP_PKEY_eq") : verdict == 1
      end

      def sign(digest, data, options = nil)
        Convert.private_key(self)
        Lib.EVP_DigestSign(digesting(:EVP_DigestSignInit, digest, options), Primitive.to_str(data))
      end

      def verify(digest, signature, data, options = nil)
        raise PKeyError, "parameters missing" if Lib.EVP_PKEY_missing_parameters(self)

        Lib.EVP_DigestVerify(digesting(:EVP_DigestVerifyInit, digest, options), Primitive.to_str(signature), Primitive.to_str(data))
      end

      def sign_raw(digest, data, options = nil) = Lib.EVP_PKEY_sign(prepared(:EVP_PKEY_sign_init, options, digest), Primitive.to_str(data))
      def encrypt(data, options = nil) = Lib.EVP_PKEY_encrypt(prepared(:EVP_PKEY_encrypt_init, options), Primitive.to_str(data))
      def decrypt(data, options = nil) = Lib.EVP_PKEY_decrypt(prepared(:EVP_PKEY_decrypt_init, options), Primitive.to_str(data))
      def derive(peer) = Lib.EVP_PKEY_derive(prepared(:EVP_PKEY_derive_init).tap { Lib.EVP_PKEY_derive_set_peer(it, peer) })

      def verify_raw(digest, signature, data, options = nil)
        Lib.EVP_PKEY_verify(prepared(:EVP_PKEY_verify_init, options, digest), Primitive.to_str(signature), Primitive.to_str(data))
      end

      def verify_recover(digest, signature, options = nil)
        Lib.EVP_PKEY_verify_recover(prepared(:EVP_PKEY_verify_recover_init, options, digest), Primitive.to_str(signature))
      end

      private

      def duplicate(_original) = @__handle

      def write(function, cipher, password, &block)
        Lib.__send__(function, self, cipher && Algorithms.cipher(cipher).handle, &Convert.password(password, block))
      end

      def digesting(start, digest, options)
        context = Lib.EVP_MD_CTX_new
        Lib.__send__(start, context, Algorithms.optional_digest(digest), self)
        Source.each_option(options) { |name, value| Lib.SIGNING_CTX_ctrl_str(Lib.EVP_MD_CTX_get_pkey_ctx(context), name, value) }
        context
      end

      def prepared(start, options = nil, digest = nil)
        context = Lib.EVP_PKEY_CTX_new_from_pkey(self)
        Lib.__send__(start, context)
        Lib.EVP_PKEY_CTX_set_signature_md(context, Algorithms.digest(digest)) if digest
        Source.each_option(options) { |name, value| Lib.EVP_PKEY_CTX_ctrl_str(context, name, value) }
        context
      end
    end

    # What the four kinds with classes of their own have in common.
    module Traditional
      module ClassMethods
        private

        # Each reader's name, with the library's.
        def components(**names)
          names.each { |name, parameter| define_method(name) { Lib.EVP_PKEY_get_bn_param(self, parameter)&.nonzero?&.to_bn } }
          define_method(:params) { names.keys.to_h { [it.name, __send__(it)] } }
        end

        def immutable(*names)
          names.each { define_method(it) { |*| raise PKeyError, "pkeys are immutable on OpenSSL 3.0" } }
        end
      end

      def self.included(type) = type.extend(ClassMethods).include(OpenSSL::Marshal)

      def to_der = private? ? Lib.i2d_PrivateKey(self) : public_to_der

      def export(cipher = nil, password = nil, &)
        private? ? write(:PEM_write_bio_PrivateKey_traditional, cipher, password, &) : public_to_pem
      end
      alias to_pem export

      private

      def adopt(key)
        raise TypeError, "pkey already initialized" if @__handle

        @__handle = PKey === key ? key.__send__(:duplicate, key) : key
      end

      def load(kind, source, password, &)
        raise ArgumentError, "#{self.class}.new cannot be called without arguments; pkeys are immutable with OpenSSL 3.0" unless source

        handle = Source.read(source, password, [kind], &) or raise PKeyError, "Neither PUB key nor PRIV key: unsupported"
        raise PKeyError, "incorrect pkey type: #{Convert.key(handle).oid}" if Convert::KEY_KINDS[Lib.EVP_PKEY_get_base_id(handle)] != kind

        adopt(handle)
      end
    end
    private_constant :Traditional
  end
end
