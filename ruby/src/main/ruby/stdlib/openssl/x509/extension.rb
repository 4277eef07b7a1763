# frozen_string_literal: true

module OpenSSL
  module X509
    class Extension
      include Wrapper
      include OpenSSL::Marshal

      def initialize(source, value = (encoded = true; nil), critical = false)
        @__handle = encoded ? Lib.d2i_X509_EXTENSION(Convert.der(source)) : Lib.X509_EXTENSION_new
        self.oid, self.value, self.critical = source, value, critical unless encoded
      end

      def oid = Convert.short_name(Lib.X509_EXTENSION_get_object(self))
      def value = Lib.X509V3_EXT_print(self).then { |known, text| known ? text : Lib.ASN1_STRING_print(value_der) }
      def value_der = Lib.X509_EXTENSION_get_data(self)
      def critical? = Lib.X509_EXTENSION_get_critical(self)
      def to_der = Lib.i2d_X509_EXTENSION(self)
      def to_a = [oid, value, critical?]
      def to_h = %w[oid value critical].zip(to_a).to_h
      def to_s = "#{oid} = #{"critical, " if critical?}#{value.gsub("\n", ", ")}"
      def ==(other) = Extension === other && to_der == other.to_der

      def oid=(oid)
        Lib.X509_EXTENSION_set_object(self, oid)
      end

      def value=(value)
        Lib.X509_EXTENSION_set_data(self, Convert.der(value))
      end

      def critical=(critical)
        Lib.X509_EXTENSION_set_critical(self, !!critical)
      end

      private def duplicate(original) = Lib.X509_EXTENSION_dup(original)

      # For the things that have extensions.
      module Helpers
        URI_TAG = 6
        private_constant :URI_TAG

        def find_extension(oid) = extensions.find { it.oid == oid }

        private

        # Nil if there is no such extension.
        def decoded_extension(oid, type)
          extension = find_extension(oid) or return
          node = ASN1.decode(extension.value_der)
          type === node ? node.value : raise(ASN1::ASN1Error, "invalid extension")
        end

        def tagged(nodes, tag) = nodes.select { it.tag_class == :CONTEXT_SPECIFIC && it.tag == tag }.map(&:value)
        def uris(names) = tagged(names, URI_TAG).then { it unless it.empty? }
      end

      module SubjectKeyIdentifier
        include Helpers

        def subject_key_identifier = decoded_extension("subjectKeyIdentifier", ASN1::OctetString)
      end

      module AuthorityKeyIdentifier
        include Helpers

        def authority_key_identifier = decoded_extension("authorityKeyIdentifier", ASN1::Sequence)&.then { tagged(it, 0).first }
      end

      module CRLDistributionPoints
        include Helpers

        def crl_uris
          points = decoded_extension("crlDistributionPoints", ASN1::Sequence) or return
          uris(tagged(tagged(points.flat_map(&:value), 0).flatten(1), 0).flatten(1))
        end
      end

      module AuthorityInfoAccess
        include Helpers

        def ca_issuer_uris = access_uris("caIssuers")
        def ocsp_uris = access_uris("OCSP")

        private def access_uris(method)
          ways = decoded_extension("authorityInfoAccess", ASN1::Sequence) or return
          uris(ways.map(&:value).filter_map { |kind, place| place if kind.value == method })
        end
      end
    end

    # Makes extensions from the text that openssl.cnf has for them.
    class ExtensionFactory
      attr_accessor :config

      {issuer_certificate: :Certificate, subject_certificate: :Certificate, subject_request: :Request, crl: :CRL}.each do |name, type|
        attr_reader name
        define_method(:"#{name}=") { |value| instance_variable_set(:"@#{name}", Convert.expect(value, X509.const_get(type))) }
      end

      def initialize(issuer = nil, subject = nil, request = nil, crl = nil)
        self.issuer_certificate = issuer if issuer
        self.subject_certificate = subject if subject
        self.subject_request = request if request
        self.crl = crl if crl
      end

      def create_ext(oid, value, critical = false)
        context = Lib.X509V3_CTX_new
        Lib.X509V3_set_ctx(context, issuer_certificate, subject_certificate, subject_request, crl)
        Lib.X509V3_set_nconf(context, config) if config
        name = (nid = Lib.OBJ_txt2nid(oid)) == 0 ? oid : Lib.OBJ_nid2sn(nid)
        Wrapper.around(Extension, Lib.X509V3_EXT_nconf(config, context, name, "#{"critical," if critical}#{Primitive.to_str(value)}"))
      end

      def create_ext_from_hash(hash) = create_ext(*hash.values_at("oid", "value", "critical"))
      def create_ext_from_array(parts) = parts.size > 3 ? raise(ExtensionError, "unexpected array form") : create_ext(*parts)

      def create_ext_from_string(text)
        oid, value = text.split("=", 2).map(&:strip)
        create_ext(oid, value)
      end

      def create_extension(first, *rest)
        rest.empty? ? __send__("create_ext_from_#{first.class.name.downcase}", first) : create_ext(first, *rest)
      end
    end
  end
end
