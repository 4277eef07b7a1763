# frozen_string_literal: true

module OpenSSL
  module X509
    class Certificate
      extend Structure
      include Extension::SubjectKeyIdentifier, Extension::AuthorityKeyIdentifier, Extension::CRLDistributionPoints,
              Extension::AuthorityInfoAccess

      signed "X509", CertificateError
      extensible "X509"
      fields "X509", serial: %i[number get0_serialNumber set_serialNumber], public_key: %i[key get_pubkey set_pubkey],
                     subject: %i[name get_subject_name set_subject_name], issuer: %i[name get_issuer_name set_issuer_name],
                     not_before: %i[time get0_notBefore set1_notBefore], not_after: %i[time get0_notAfter set1_notAfter]

      def self.load_file(path) = load(File.binread(path))

      def self.load(source)
        text = Convert.encoded(source).b
        der = Lib.d2i_X509(text) and return [Wrapper.around(self, der)]
        starts = text.split(/^(?=-----BEGIN (?:X509 )?CERTIFICATE-----)/).grep(/\A-----BEGIN (?:X509 )?CERTIFICATE-----/)
        starts.empty? ? raise(CertificateError, "No certificates found in file") : starts.map { new(it) }
      end

      def signature_algorithm = Convert.algorithm_name(Lib.X509_get0_tbs_sigalg(self))
      def check_private_key(key) = Lib.X509_check_private_key(self, Convert.private_key(key))
      def tbs_bytes = Lib.i2d_re_X509_tbs(self)
      def ==(other) = Certificate === other && Lib.X509_cmp(self, other) == 0
      def inspect = "#<#{self.class}: #{summary.map { |name, value| "#{name}=#{value.inspect}" }.join(", ")}>"

      def pretty_print(printer)
        printer.object_group(self) do
          printer.breakable
          printer.seplist(summary) { |name, value| printer.text("#{name}=").then { printer.pp(value) } }
        end
      end

      private def summary = %i[subject issuer serial not_before not_after].map { [it, __send__(it)] }
    end
  end
end
