# frozen_string_literal: true

module OpenSSL
  module PKey
    class DSA < PKey
      include Traditional

      components p: "p", q: "q", g: "g", pub_key: "pub", priv_key: "priv"
      immutable :set_key, :set_pqg

      def self.generate(bits, &)
        sizes = {dsa_paramgen_bits: bits, dsa_paramgen_q_bits: bits >= 2048 ? 256 : 160}
        OpenSSL::PKey.generate_key(OpenSSL::PKey.generate_parameters("DSA", sizes, &))
      end

      def initialize(source = nil, password = nil, &)
        Integer === source ? adopt(DSA.generate(source, &)) : load(:DSA, source, password, &)
      end

      def public? = !pub_key.nil?
      def private? = !priv_key.nil?
      def public_key = OpenSSL::PKey.read(public_to_der)
      alias to_s export

      def syssign(digest) = private? ? sign_raw(nil, digest) : raise(PKeyError, "Private DSA key needed!")
      def sysverify(digest, signature) = verify_raw(nil, signature, digest)
    end
  end
end
