# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # RFC 3161.
  module Timestamp
    class TimestampError < OpenSSLError; end

    # For what holds the digest of a message.
    module Imprinted
      def algorithm = Convert.short_name(Lib.X509_ALGOR_get0(Lib.TS_MSG_IMPRINT_get_algo(imprint)))
      def message_imprint = Lib.TS_MSG_IMPRINT_get_msg(imprint)
    end
    private_constant :Imprinted

    class Request
      include Wrapper
      include Imprinted

      def initialize(source = nil)
        return @__handle = Lib.d2i_TS_REQ(Convert.encoded(source)) if source

        @__handle = Lib.TS_REQ_new
        change_imprint("NULL", "".b)
        self.version = 1
        self.cert_requested = true
      end

      # The library cannot hand out an imprint that is only half made.
      def algorithm = @__algorithm&.dup || super
      def message_imprint = @__imprint&.dup || super
      def version = Lib.TS_REQ_get_version(self)
      def policy_id = Lib.TS_REQ_get_policy_id(self)&.then { Convert.short_name(it) }
      def nonce = Lib.TS_REQ_get_nonce(self)&.to_bn
      def cert_requested? = Lib.TS_REQ_get_cert_req(self)
      def to_text = Lib.TS_REQ_print_bio(self)

      def to_der
        raise TimestampError, "Message imprint missing algorithm" if algorithm == "NULL"
        raise TimestampError, "Message imprint missing hashed message" if message_imprint.empty?

        Lib.i2d_TS_REQ(self)
      end

      def algorithm=(name)
        change_imprint(Convert.short_name(Lib.OBJ_txt2obj(name)), message_imprint)
      end

      def message_imprint=(digest)
        change_imprint(algorithm, Primitive.to_str(digest).b)
      end

      def version=(version)
        raise TimestampError, "version must be >= 0!" if Primitive.to_long(version) < 0

        Lib.TS_REQ_set_version(self, version)
      end

      def policy_id=(oid)
        Lib.TS_REQ_set_policy_id(self, oid)
      end

      def nonce=(nonce)
        Lib.TS_REQ_set_nonce(self, nonce)
      end

      def cert_requested=(wanted)
        Lib.TS_REQ_set_cert_req(self, !!wanted)
      end

      private

      def imprint = Lib.TS_REQ_get_msg_imprint(self)

      def change_imprint(algorithm, digest)
        @__algorithm, @__imprint = algorithm, digest
        return if algorithm == "NULL"

        imprint = Lib.TS_MSG_IMPRINT_new
        Lib.TS_MSG_IMPRINT_set_algo(imprint, Lib.X509_ALGOR_new.tap { Lib.X509_ALGOR_set0(it, algorithm) })
        Lib.TS_MSG_IMPRINT_set_msg(imprint, digest)
        Lib.TS_REQ_set_msg_imprint(self, imprint)
      end
    end

    class TokenInfo
      include Wrapper
      include Imprinted

      def initialize(source) = @__handle = Lib.d2i_TS_TST_INFO(Convert.encoded(source))

      def version = Lib.TS_TST_INFO_get_version(self)
      def policy_id = Convert.short_name(Lib.TS_TST_INFO_get_policy_id(self))
      def serial_number = Lib.TS_TST_INFO_get_serial(self)&.to_bn
      def gen_time = Convert.time(Lib.TS_TST_INFO_get_time(self))
      def ordering = Lib.TS_TST_INFO_get_ordering(self)
      def nonce = Lib.TS_TST_INFO_get_nonce(self)&.to_bn
      def to_der = Lib.i2d_TS_TST_INFO(self)
      def to_text = Lib.TS_TST_INFO_print_bio(self)

      private def imprint = Lib.TS_TST_INFO_get_msg_imprint(self)
    end

    class Response
      include Wrapper

      GRANTED, GRANTED_WITH_MODS, REJECTION, WAITING, REVOCATION_WARNING, REVOCATION_NOTIFICATION = *0..5
      FAILURES = {0 => :BAD_ALG, 2 => :BAD_REQUEST, 5 => :BAD_DATA_FORMAT, 14 => :TIME_NOT_AVAILABLE, 15 => :UNACCEPTED_POLICY,
                  16 => :UNACCEPTED_EXTENSION, 17 => :ADD_INFO_NOT_AVAILABLE, 25 => :SYSTEM_FAILURE}.freeze
      CHECKS_SIGNATURE = 1
      private_constant :FAILURES, :CHECKS_SIGNATURE

      def initialize(source) = @__handle = Lib.d2i_TS_RESP(Convert.encoded(source))

      def status = Lib.TS_STATUS_INFO_get0_status(status_info).to_bn
      def status_text = Lib.TS_STATUS_INFO_get0_text(status_info) || []
      def token = Wrapper.around(PKCS7, Lib.TS_RESP_get_token(self))
      def token_info = Wrapper.around(TokenInfo, Lib.TS_RESP_get_tst_info(self))
      def to_der = Lib.i2d_TS_RESP(self)
      def to_text = Lib.TS_RESP_print_bio(self)

      def failure_info
        bits = Lib.TS_STATUS_INFO_get0_failure_info(status_info) or return
        FAILURES.fetch(bits.unpack1("B*").index("1")) { raise TimestampError, "Unrecognized failure info." }
      end

      def tsa_certificate
        signer = token&.signers&.first or return
        token.certificates&.find { it.issuer == signer.issuer && it.serial == signer.serial }
      end

      def verify(request, store, untrusted = nil)
        Convert.expect(store, X509::Store)
        context = Lib.TS_REQ_to_TS_VERIFY_CTX(request)
        Lib.TS_VERIFY_CTX_set_store(context, store)
        Lib.TS_VERIFY_CTX_set_certs(context, [*(untrusted && Convert.list(untrusted, X509::Certificate)), *token&.certificates])
        Lib.TS_VERIFY_CTX_add_flags(context, CHECKS_SIGNATURE)
        Lib.TS_RESP_verify_response(context, self, &Convert.judging_for(store)) && self
      end

      private def status_info = Lib.TS_RESP_get_status_info(self)
    end

    class Factory
      attr_accessor :additional_certs, :allowed_digests, :default_policy_id, :gen_time, :serial_number

      def create_timestamp(key, certificate, request)
        raise TimestampError, "@gen_time must be set." unless gen_time
        raise TimestampError, "@serial_number must be set." unless serial_number

        policy = Convert.expect(request, Request).policy_id || default_policy_id
        raise TimestampError, "No policy id in the request and no default policy set" unless policy

        context = Lib.TS_RESP_CTX_new
        Lib.TS_RESP_CTX_set_signer_cert(context, certificate)
        Lib.TS_RESP_CTX_set_signer_key(context, Convert.private_key(key))
        Lib.TS_RESP_CTX_set_certs(context, [*additional_certs]) if additional_certs
        Lib.TS_RESP_CTX_set_def_policy(context, policy)
        Array.try_convert(allowed_digests)&.each { Lib.TS_RESP_CTX_add_md(context, Algorithms.digest(it)) }
        Lib.TS_RESP_CTX_set_serial_cb(context)
        Lib.TS_RESP_CTX_set_time_cb(context)
        Wrapper.around(Response, Lib.TS_RESP_create_response(context, request.to_der) { |asked| asked == :serial ? serial_number : gen_time.to_i })
      end
    end
  end
end
