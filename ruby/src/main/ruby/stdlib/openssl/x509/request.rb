# frozen_string_literal: true

module OpenSSL
  module X509
    class Attribute
      include OpenSSL::Marshal

      def initialize(source, value = (encoded = true; nil))
        source, value = ASN1.decode(Lib.i2d_X509_ATTRIBUTE(Lib.d2i_X509_ATTRIBUTE(Convert.der(source)))).value.then { [it[0].value, it[1]] } if encoded
        self.oid = source
        self.value = value
      end

      def oid = Convert.short_name(@__oid.dup)
      def value = ASN1.decode(@__value)
      def to_der = Lib.i2d_X509_ATTRIBUTE(Lib.d2i_X509_ATTRIBUTE(ASN1::Sequence([ASN1::ObjectId(@__oid), @__value]).to_der))
      def ==(other) = Attribute === other && to_der == other.to_der

      def oid=(oid)
        @__oid = Lib.OBJ_txt2obj(oid)
      rescue ASN1::ASN1Error => e
        raise AttributeError, e.message
      end

      def value=(value)
        Convert.expect(value, ASN1::ASN1Data)
        raise AttributeError, "attribute value must be ASN1::Set" unless (der = value.to_der).getbyte(0) == 0x20 | ASN1::SET

        @__value = der
      end
    end

    class Request
      extend Structure

      signed "X509_REQ", RequestError
      fields "X509_REQ", subject: %i[name get_subject_name set_subject_name], public_key: %i[key get_pubkey set_pubkey]

      def signature_algorithm = Convert.algorithm_name(Lib.X509_REQ_get0_signature(self))
      def attributes = Array.new(Lib.X509_REQ_get_attr_count(self).clamp(0..)) { Attribute.new(Lib.i2d_X509_ATTRIBUTE(Lib.X509_REQ_get_attr(self, it))) }
      def add_attribute(attribute) = Lib.X509_REQ_add1_attr(self, Lib.d2i_X509_ATTRIBUTE(Convert.expect(attribute, Attribute).to_der)) && attribute

      def attributes=(attributes)
        Convert.list(attributes, Attribute)
        nil while Lib.X509_REQ_delete_attr(self)
        attributes.each { add_attribute(it) }
      end
    end
  end
end
