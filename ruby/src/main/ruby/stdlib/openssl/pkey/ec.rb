# frozen_string_literal: true

module OpenSSL
  module PKey
    class EC < PKey
      include Traditional

      EXPLICIT_CURVE = 0
      NAMED_CURVE = 1
      FORMS = {compressed: 2, uncompressed: 4, hybrid: 6}.freeze
      private_constant :FORMS

      immutable :group=, :private_key=, :public_key=, :generate_key!, :generate_key

      def self.generate(curve) = new(OpenSSL::PKey.generate_key(new(curve)))

      def self.builtin_curves
        (1...Lib.OBJ_new_nid).filter_map { [Lib.OBJ_nid2sn(it), Lib.OBJ_nid2ln(it)] if Lib.EC_GROUP_new_by_curve_name(it) }
      end

      def initialize(source = nil, password = nil, &)
        curve = String === source && source.bytesize < 64 && source.b.match?(/\A[\w-]+\z/) ? Group.new(source) : source
        case curve
        when EC then adopt(curve)
        when Group then adopt(without_key(curve))
        else load(:EC, source, password, &)
        end
      rescue Group::Error => e
        raise PKeyError, e.message
      end

      def group = Wrapper.around(Group, Lib.EC_KEY_get0_group(parts))
      def private_key = Lib.EC_KEY_get0_private_key(parts)&.to_bn
      def public_key = group.__send__(:point, Lib.EC_KEY_get0_public_key(parts))
      def private? = !private_key.nil?
      def public? = !Lib.EC_KEY_get0_public_key(parts).nil?
      alias private_key? private?
      alias public_key? public?

      def to_der = public? ? super : raise(PKeyError, "can't export - no public key set")
      def export(...) = public? ? super : raise(PKeyError, "can't export - no public key set")
      alias to_pem export

      def check_key = Lib.__send__(private? ? :EVP_PKEY_check : :EVP_PKEY_public_check, Lib.EVP_PKEY_CTX_new_from_pkey(self))
      def dsa_sign_asn1(data) = sign_raw(nil, data)
      def dsa_verify_asn1(data, signature) = verify_raw(nil, signature, data)
      def dh_compute_key(point) = derive(Source.public_key("id-ecPublicKey", group.to_der, point.to_octet_string(:uncompressed)))

      private

      def parts = Lib.EVP_PKEY_get1_EC_KEY(self)

      def without_key(group)
        parts = Lib.EC_KEY_new
        Lib.EC_KEY_set_group(parts, group)
        Lib.EVP_PKEY_new.tap { Lib.EVP_PKEY_set1_EC_KEY(it, parts) }
      end
    end
  end
end

require "openssl/pkey/curves"
