# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  module Netscape
    class SPKIError < OpenSSLError; end

    # A public key and a challenge, signed.
    class SPKI
      def initialize(source = nil)
        @__challenge = ASN1::IA5String("")
        return unless source

        text = Primitive.to_str(source)
        read(Lib.d2i_NETSCAPE_SPKI(text.getbyte(0) == 0x30 ? text : text.unpack1("m")))
      end

      def challenge = @__challenge.value.then { it.dup unless it.empty? }
      def public_key = PKey.read(key)
      def sign(key, digest) = read(structure.tap { Lib.NETSCAPE_SPKI_sign(it, Convert.private_key(key), Algorithms.digest(digest)) })
      def verify(key) = Lib.NETSCAPE_SPKI_verify(structure, key)
      def to_der = Lib.i2d_NETSCAPE_SPKI(structure)
      def to_text = Lib.NETSCAPE_SPKI_print(structure)
      def to_pem = [to_der].pack("m0")
      alias to_s to_pem

      def challenge=(text)
        @__challenge = ASN1::IA5String(Primitive.to_str(text).dup)
      end

      def public_key=(key)
        @__key = Convert.expect(key, PKey::PKey).public_to_der
      end

      private

      def key = @__key || raise(SPKIError, "no public key")

      def read(handle)
        signed, *@__signature = ASN1.decode(Lib.i2d_NETSCAPE_SPKI(handle)).value
        @__key, @__challenge = signed.value
        self
      end

      def structure
        signature = @__signature || [ASN1::Sequence([ASN1::ObjectId("0.0")]), ASN1::BitString("")]
        Lib.d2i_NETSCAPE_SPKI(ASN1::Sequence([ASN1::Sequence([key, @__challenge]), *signature]).to_der)
      end
    end
  end
end
