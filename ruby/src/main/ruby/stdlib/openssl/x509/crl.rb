# frozen_string_literal: true

module OpenSSL
  module X509
    class Revoked
      extend Structure

      encodable "X509_REVOKED"
      extensible "X509_REVOKED"
      fields "X509_REVOKED", serial: %i[number get0_serialNumber set_serialNumber], time: %i[time get0_revocationDate set_revocationDate]

      def initialize(*) = @__handle = Lib.X509_REVOKED_new
    end

    class CRL
      extend Structure
      include Extension::AuthorityKeyIdentifier

      signed "X509_CRL", CRLError
      extensible "X509_CRL"
      fields "X509_CRL", issuer: %i[name get_issuer set_issuer_name], last_update: %i[time get0_lastUpdate set1_lastUpdate],
                         next_update: %i[time get0_nextUpdate set1_nextUpdate]

      def signature_algorithm = Convert.algorithm_name(Lib.X509_CRL_get0_signature(self))
      def revoked = Wrapper.each_around(Revoked, Lib.X509_CRL_get_REVOKED(self) || [])
      def add_revoked(entry) = Lib.X509_CRL_add0_revoked(self, entry) && Lib.X509_CRL_sort(self) && entry

      def revoked=(entries)
        Convert.list(entries, Revoked)
        nil while Lib.X509_CRL_pop_revoked(Lib.X509_CRL_get_stack(self))
        entries.each { Lib.X509_CRL_add0_revoked(self, it) }
        Lib.X509_CRL_sort(self)
      end
    end
  end
end
