# frozen_string_literal: true

module OpenSSL
  module PKey
    class RSA < PKey
      include Traditional

      PKCS1_PADDING = 1
      SSLV23_PADDING = 2
      NO_PADDING = 3
      PKCS1_OAEP_PADDING = 4
      PADDINGS = {PKCS1_PADDING => "pkcs1", SSLV23_PADDING => "sslv23", NO_PADDING => "none", PKCS1_OAEP_PADDING => "oaep"}.freeze
      private_constant :PADDINGS

      components n: "n", e: "e", d: "d", p: "rsa-factor1", q: "rsa-factor2", dmp1: "rsa-exponent1", dmq1: "rsa-exponent2",
                 iqmp: "rsa-coefficient1"
      immutable :set_key, :set_factors, :set_crt_params

      def self.generate(bits, exponent = 0x10001, &)
        OpenSSL::PKey.generate_key("RSA", {rsa_keygen_bits: bits, rsa_keygen_pubexp: exponent}, &)
      end

      def initialize(source = nil, password = nil, &)
        Integer === source ? adopt(RSA.generate(source, *password, &)) : load(:RSA, source, password, &)
      end

      def public? = true
      def private? = @__private.nil? ? @__private = !d.nil? : @__private
      def public_key = OpenSSL::PKey.read(public_to_der)
      alias to_s export

      def public_encrypt(data, padding = PKCS1_PADDING) = encrypt(data, padded(padding))
      def public_decrypt(data, padding = PKCS1_PADDING) = verify_recover(nil, data, padded(padding))
      def private_encrypt(data, padding = PKCS1_PADDING) = secret { sign_raw(nil, data, padded(padding)) }
      def private_decrypt(data, padding = PKCS1_PADDING) = secret { decrypt(data, padded(padding)) }

      def sign_pss(digest, data, salt_length:, mgf1_hash:) = sign(digest, data, pss(salt_length, :max, mgf1_hash))
      def verify_pss(digest, signature, data, salt_length:, mgf1_hash:) = verify(digest, signature, data, pss(salt_length, :auto, mgf1_hash))

      private

      def secret = private? ? yield : raise(PKeyError, "private key needed.")
      def padded(padding) = {rsa_padding_mode: PADDINGS.fetch(padding) { raise PKeyError, "unsupported padding mode" }}

      def pss(salt, longest, mask)
        raise PKeyError, "unsupported salt length type" if Symbol === salt && salt != :digest && salt != longest

        {rsa_padding_mode: "pss", rsa_pss_saltlen: Symbol === salt ? salt : Primitive.to_long(salt), rsa_mgf1_md: Digest.new(mask).name}
      end
    end
  end
end
