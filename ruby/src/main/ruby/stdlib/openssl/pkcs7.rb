# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # A signed or enveloped message. The library has no functions for its parts, which are read from its DER.
  class PKCS7
    include Wrapper

    class PKCS7Error < OpenSSLError; end

    {TEXT: 1, NOCERTS: 2, NOSIGS: 4, NOCHAIN: 8, NOINTERN: 16, NOVERIFY: 32, DETACHED: 64, BINARY: 128, NOATTR: 256,
     NOSMIMECAP: 512}.each { |name, bit| const_set(name, bit) }
    TYPES = {data: 21, signed: 22, enveloped: 23, signedAndEnveloped: 24, digest: 25, encrypted: 26}.freeze
    CERTIFICATES = 0
    CRLS = 1
    private_constant :TYPES, :CERTIFICATES, :CRLS

    attr_reader :data
    attr_accessor :error_string

    class << self
      def sign(certificate, key, data, others = nil, flags = nil)
        with_data(Lib.PKCS7_sign(certificate, Convert.private_key(key), others, data = Convert.encoded(data), flags || 0), data)
      end

      def encrypt(certificates, data, cipher = nil, flags = nil)
        raise ArgumentError, "#{self}.encrypt needs a cipher, as the old default, RC2-40-CBC, is unsafe" unless cipher

        with_data(Lib.PKCS7_encrypt(certificates, data = Convert.encoded(data), Algorithms.cipher(cipher).handle, flags || 0), data)
      end

      def read_smime(source)
        handle, content = Lib.SMIME_read_PKCS7(Convert.encoded(source))
        with_data(handle, content && Lib.BIO_read(content, Lib.BIO_pending(content))).__send__(:require_content)
      end

      def write_smime(message, data = nil, flags = nil)
        data ||= Convert.expect(message, PKCS7).data
        Lib.SMIME_write_PKCS7(message, data && Convert.encoded(data), (flags || 0) | (data && message.detached? ? DETACHED : 0))
      end

      private def with_data(handle, data) = Wrapper.around(self, handle).tap { it.instance_variable_set(:@data, data) }
    end

    def initialize(source = nil)
      text = source && Convert.encoded(source)
      @__handle = text ? Lib.d2i_PKCS7(text) || Lib.PEM_read_bio_PKCS7(text) : Lib.PKCS7_new
      text ? require_content : @__type = :none
    end

    def type = (@__type ||= TYPES.key(Lib.OBJ_txt2nid(tree.value[0].value))).then { it unless it == :none || it == :digest }
    def detached? = type == :signed && Lib.PKCS7_get_detached(self)
    alias detached detached?
    def to_der = Lib.i2d_PKCS7(with_all_signers)
    def to_text = Lib.PKCS7_print_ctx(self)
    def to_pem = Lib.PEM_write_bio_PKCS7(with_all_signers)
    alias to_s to_pem

    def certificates = listed(CERTIFICATES)&.map { X509::Certificate.new(it) }
    def crls = listed(CRLS)&.map { X509::CRL.new(it) }
    def signers = [*(signs? ? parts.last.value.map { SignerInfo.allocate.__send__(:read, it) } : []), *@__signers]
    def recipients = @__recipients&.dup || (envelops? ? parts[1].value.map { RecipientInfo.allocate.__send__(:read, it) } : [])

    def add_certificate(certificate) = Lib.PKCS7_add_certificate(self, certificate) && self
    def add_crl(crl) = Lib.PKCS7_add_crl(self, crl) && self

    def certificates=(certificates)
      relist(CERTIFICATES, Convert.list(certificates, X509::Certificate))
    end

    def crls=(crls)
      relist(CRLS, Convert.list(crls, X509::CRL))
    end

    def type=(type)
      Lib.PKCS7_set_type(@__handle = Lib.PKCS7_new, TYPES.fetch(type.to_sym) { raise PKCS7Error, "unknown type \"#{type}\"" })
      @__type = type.to_sym
      Lib.PKCS7_content_new(self) if @__type == :signed
    end

    def detached=(detached)
      raise PKCS7Error, "must specify a boolean" unless [true, false].include?(detached)
      raise PKCS7Error, "operation not supported on this type" unless type == :signed

      Lib.PKCS7_set_detached(self, detached)
    end

    def cipher=(cipher)
      require_type
      Lib.PKCS7_set_cipher(self, Algorithms.cipher(cipher).handle)
    end

    # A signer that has not signed yet waits for the data.
    def add_signer(signer)
      raise PKCS7Error, "PKCS7_add_signer: wrong content type" unless signs?

      fields = Convert.expect(signer, SignerInfo).__send__(:fields)
      fields ? add_signature(fields) : (@__signers ||= []) << signer
      self
    end

    def add_recipient(recipient)
      require_type
      Lib.PKCS7_add_recipient(self, Convert.expect(recipient, RecipientInfo).__send__(:certificate))
      (@__recipients ||= []) << recipient
      self
    end

    def add_data(data)
      require_type
      Lib.PKCS7_content_new(self) if type == :signed
      @__signers&.each { it.__send__(:join, self) }
      @__signers = nil
      stream = Lib.PKCS7_dataInit(self)
      Lib.BIO_write(stream, Convert.encoded(data))
      Lib.BIO_flush(stream)
      Lib.PKCS7_dataFinal(self, stream)
      @data = @__recipients = nil
      data
    end
    alias data= add_data

    def verify(certificates, store, content = nil, flags = nil)
      require_type
      content = (content || data)&.then { Convert.encoded(it) }
      sound, @data, @error_string = Lib.PKCS7_verify(self, certificates, store, content, flags || 0, &Convert.judging_for(store))
      sound
    end

    def decrypt(key, certificate = nil, flags = nil)
      require_type
      Lib.PKCS7_decrypt(self, Convert.private_key(key), certificate, flags || 0)
    end

    private

    def duplicate(original) = Lib.PKCS7_dup(original)
    def with_all_signers = @__signers ? dup.tap { |copy| @__signers.each { it.__send__(:join, copy) } } : self
    def tree = ASN1.decode(Lib.i2d_PKCS7(self))
    def parts(whole = tree) = whole.value[1].value[0].value
    def signs? = %i[signed signedAndEnveloped].include?(type)
    def envelops? = %i[enveloped signedAndEnveloped].include?(type)
    def require_type = @__type == :none ? raise(PKCS7Error, "PKCS7 has no type") : self
    def require_content = tree.value[1] ? self : raise(PKCS7Error, "No content in PKCS7 data")
    def list?(node, tag) = node.tag_class == :CONTEXT_SPECIFIC && node.tag == tag
    def listed(tag) = (parts.find { list?(it, tag) }&.value if signs?)

    def relist(tag, entries)
      raise PKCS7Error, "wrong content type" unless signs?

      rewrite do |fields|
        fields.delete_if { list?(it, tag) }
        fields.insert(fields.index { list?(it, CRLS) } || -2, ASN1::ASN1Data.new(entries, tag, :CONTEXT_SPECIFIC))
      end
    end

    def add_signature(signature)
      rewrite do |(_, digests, *, signatures)|
        digests.value = [*digests.value, signature[2]].uniq(&:to_der)
        signatures.value << ASN1::Sequence(signature)
      end
    end

    def rewrite
      whole = tree
      yield parts(whole)
      @__handle = Lib.d2i_PKCS7(whole.to_der) || raise(PKCS7Error, "d2i_PKCS7")
    end

    # One to whom, or from whom.
    module Party
      def issuer = @__issuer.dup
      def serial = @__serial.dup

      private

      def fields = @__fields
      def certificate = @__certificate || raise(PKCS7Error, "it belongs to another message")

      def identify(certificate)
        @__certificate = Convert.expect(certificate, X509::Certificate)
        @__issuer, @__serial = certificate.issuer, certificate.serial
      end

      def read(node)
        @__fields = node.value
        name, serial = @__fields[1].value
        @__issuer, @__serial = X509::Name.new(name), serial.value
        self
      end
    end
    private_constant :Party

    class SignerInfo
      include Party

      def initialize(certificate, key, digest)
        identify(certificate)
        @__key = Convert.private_key(key)
        @__digest = Algorithms.digest(digest)
      end

      def signed_time
        attributes = @__fields&.find { it.tag_class == :CONTEXT_SPECIFIC && it.tag == 0 }
        time = attributes&.value&.find { it.value[0].value == "signingTime" } or raise PKCS7Error, "PKCS7_get_signed_attribute"
        time.value[1].value[0].value
      end

      private def join(message) = Lib.PKCS7_add_attrib_content_type(Lib.PKCS7_add_signature(message, certificate, @__key, @__digest))
    end
    Signer = SignerInfo

    class RecipientInfo
      include Party

      def initialize(certificate) = identify(certificate)
      def enc_key = @__fields ? @__fields.last.value.dup : "".b
    end
  end
end
