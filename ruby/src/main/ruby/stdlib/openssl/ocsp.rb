# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  module OCSP
    class OCSPError < OpenSSLError; end

    {
      "RESPONSE_STATUS_" => {SUCCESSFUL: 0, MALFORMEDREQUEST: 1, INTERNALERROR: 2, TRYLATER: 3, SIGREQUIRED: 5, UNAUTHORIZED: 6},
      "REVOKED_STATUS_" => {NOSTATUS: -1, UNSPECIFIED: 0, KEYCOMPROMISE: 1, CACOMPROMISE: 2, AFFILIATIONCHANGED: 3, SUPERSEDED: 4,
                            CESSATIONOFOPERATION: 5, CERTIFICATEHOLD: 6, REMOVEFROMCRL: 8},
      "V_" => {CERTSTATUS_GOOD: 0, CERTSTATUS_REVOKED: 1, CERTSTATUS_UNKNOWN: 2, RESPID_NAME: 0, RESPID_KEY: 1}
    }.each { |prefix, numbers| numbers.each { |name, number| const_set("#{prefix}#{name}", number) } }
    %i[NOCERTS NOINTERN NOSIGS NOCHAIN NOVERIFY NOEXPLICIT NOCASIGN NODELEGATED NOCHECKS TRUSTOTHER RESPID_KEY
       NOTIME].each_with_index { |name, bit| const_set(name, 1 << bit) }

    # Its class gives the library's name for its type.
    module Message
      include Wrapper

      def initialize(source = nil)
        @__handle = source ? read(source) : Lib.__send__(:"#{native_name}_new")
      end

      def to_der = Lib.__send__(:"i2d_#{native_name}", self)

      private

      def read(source) = Lib.__send__(:"d2i_#{native_name}", Convert.der(source))
      def duplicate(original) = read(original)

      def sign_with(function, certificate, key, others, flags, digest)
        flags = (flags || 0) | (others ? 0 : NOCERTS)
        Lib.__send__(function, self, certificate, Convert.private_key(key), Algorithms.optional_digest(digest), others, flags)
        self
      end
    end
    private_constant :Message

    class CertificateId
      include Message

      def initialize(subject, issuer = nil, digest = nil)
        @__handle = issuer ? Lib.OCSP_cert_to_id(Algorithms.optional_digest(digest), subject, issuer) : read(subject)
      end

      def cmp(other) = Lib.OCSP_id_cmp(self, other) == 0
      def cmp_issuer(other) = Lib.OCSP_id_issuer_cmp(self, other) == 0
      def issuer_name_hash = Lib.OCSP_id_get0_info(self)[0].unpack1("H*")
      def hash_algorithm = Convert.long_name(Lib.OCSP_id_get0_info(self)[1])
      def issuer_key_hash = Lib.OCSP_id_get0_info(self)[2].unpack1("H*")
      def serial = Lib.OCSP_id_get0_info(self)[3].to_bn

      private def native_name = "OCSP_CERTID"
    end

    class Request
      include Message

      def add_nonce(nonce = nil) = Lib.OCSP_request_add1_nonce(self, nonce) && self
      def check_nonce(response) = Lib.OCSP_check_nonce(self, response)
      def add_certid(id) = Lib.OCSP_request_add0_id(self, id) && self
      def sign(certificate, key, others = nil, flags = nil, digest = nil) = sign_with(:OCSP_request_sign, certificate, key, others, flags, digest)
      def signed? = Lib.OCSP_request_is_signed(self)
      def verify(certificates, store, flags = nil) = Lib.OCSP_request_verify(self, certificates, store, flags || 0, &Convert.judging_for(store))

      def certid
        ids = Array.new(Lib.OCSP_request_onereq_count(self).clamp(0..)) { Lib.OCSP_onereq_get0_id(Lib.OCSP_request_onereq_get0(self, it)) }
        Wrapper.each_around(CertificateId, ids) unless ids.empty?
      end

      private def native_name = "OCSP_REQUEST"
    end

    class Response
      include Message

      def self.create(status, basic = nil) = Wrapper.around(self, Lib.OCSP_response_create(status, basic))

      def status = Lib.OCSP_response_status(self)
      def status_string = Lib.OCSP_response_status_str(status)
      def basic = Wrapper.around(BasicResponse, Lib.OCSP_response_get1_basic(self))

      private def native_name = "OCSP_RESPONSE"
    end

    class BasicResponse
      include Message

      def copy_nonce(request) = Lib.OCSP_copy_nonce(self, request)
      def add_nonce(nonce = nil) = Lib.OCSP_basic_add1_nonce(self, nonce) && self
      def responses = Array.new(Lib.OCSP_resp_count(self).clamp(0..)) { response(it) }
      def find_response(id) = (index = Lib.OCSP_resp_find(self, id)) < 0 ? nil : response(index)
      def status = responses.map { [it.certid, *it.__send__(:facts), it.extensions] }
      def sign(certificate, key, others = nil, flags = nil, digest = nil) = sign_with(:OCSP_basic_sign, certificate, key, others, flags, digest)
      def verify(certificates, store, flags = nil) = Lib.OCSP_basic_verify(self, certificates, store, flags || 0, &Convert.judging_for(store))

      # A time that is an Integer counts from now.
      def add_status(id, status, reason, revoked_at, this_update, next_update, extensions)
        raise ArgumentError, "invalid status: #{status}" unless Primitive.to_long(status).between?(V_CERTSTATUS_GOOD, V_CERTSTATUS_UNKNOWN)

        Convert.list(extensions, X509::Extension) if extensions
        revoked = status == V_CERTSTATUS_REVOKED
        added = Lib.OCSP_basic_add1_status(self, id, status, revoked ? reason : 0, revoked ? moment(revoked_at) : nil,
                                           moment(this_update), next_update && moment(next_update))
        extensions&.each { Lib.OCSP_SINGLERESP_add_ext(added, it) }
        self
      end

      private

      def native_name = "OCSP_BASICRESP"
      def response(index) = SingleResponse.new(Lib.i2d_INNER_RESPONSE(Lib.OCSP_resp_get0(self, index)))
      def moment(time) = Integer === time ? Time.now.to_i + time : Convert.seconds(time)
    end

    class SingleResponse
      include Message

      def initialize(source) = @__handle = read(source)

      def certid = Wrapper.around(CertificateId, Lib.OCSP_SINGLERESP_get0_id(self))
      def cert_status = facts[0]
      def revocation_reason = when_revoked[1]
      def revocation_time = when_revoked[2]
      def this_update = facts[3]
      def next_update = facts[4]
      def check_validity(leeway = 0, oldest = -1) = Lib.OCSP_check_validity(generalized(this_update), generalized(next_update), leeway, oldest)
      def extensions = Array.new(Lib.OCSP_SINGLERESP_get_ext_count(self)) { Wrapper.around(X509::Extension, Lib.OCSP_SINGLERESP_get_ext(self, it)) }

      private

      def native_name = "OCSP_SINGLERESP"
      def generalized(time) = time && Lib.ASN1_GENERALIZEDTIME_set(time.to_i)
      def when_revoked = cert_status == V_CERTSTATUS_REVOKED ? facts : raise(OCSPError, "certificate is not revoked")

      def facts
        status, reason, *times = Lib.OCSP_single_get0_status(self)
        [status, reason, *times.map { Convert.time(it) }]
      end
    end
  end
end
