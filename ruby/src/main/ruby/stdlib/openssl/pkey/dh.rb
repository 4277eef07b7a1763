# frozen_string_literal: true

module OpenSSL
  module PKey
    # Its own formats hold the parameters alone.
    class DH < PKey
      include Traditional

      components p: "p", q: "q", g: "g", pub_key: "pub", priv_key: "priv"
      immutable :set_key, :set_pqg

      def self.generate(bits, generator = 2, &)
        sizes = {dh_paramgen_prime_len: bits, dh_paramgen_generator: generator}
        OpenSSL::PKey.generate_key(OpenSSL::PKey.generate_parameters("DH", sizes, &))
      end

      def initialize(source = nil, generator = 2, &)
        Integer === source ? adopt(DH.generate(source, generator, &)) : load(:DH, source, "")
      end

      def public? = !pub_key.nil?
      def private? = !priv_key.nil?
      def public_key = DH.new(to_der)
      def params_ok? = Lib.EVP_PKEY_param_check(Lib.EVP_PKEY_CTX_new_from_pkey(self))
      def generate_key! = private? ? self : raise(PKeyError, "OpenSSL::PKey::DH is immutable on OpenSSL 3.0; use OpenSSL::PKey.generate_key instead")
      def compute_key(theirs) = derive(Source.public_key("dhKeyAgreement", to_der, ASN1::Integer(theirs).to_der))

      def to_der = Lib.i2d_KeyParams(self)
      def export = Lib.PEM_write_bio_Parameters(self)
      alias to_pem export
      alias to_s export
    end
  end
end
