# frozen_string_literal: true

module OpenSSL
  module SSL
    class Session
      include Wrapper

      class SessionError < OpenSSLError; end

      def initialize(source)
        @__handle = SSLSocket === source ? Lib.SSL_get_session(source) || raise(SessionError, "no session available") : read(Convert.encoded(source))
      end

      def id = Lib.SSL_SESSION_get_id(self)
      def time = Time.at(Lib.SSL_SESSION_get_time(self))
      def timeout = Lib.SSL_SESSION_get_timeout(self)
      def to_der = Lib.i2d_SSL_SESSION(self)
      def to_pem = Lib.PEM_write_bio_SSL_SESSION(self)
      def to_text = Lib.SSL_SESSION_print(self)
      def ==(other) = Lib.SSL_SESSION_get_protocol_version(self) == Lib.SSL_SESSION_get_protocol_version(other) && OpenSSL.secure_compare(id, other.id)

      def time=(time)
        Lib.SSL_SESSION_set_time(self, Convert.seconds(time))
      end

      def timeout=(seconds)
        Lib.SSL_SESSION_set_timeout(self, seconds)
      end

      private

      def duplicate(original) = read(original.to_der)
      def read(text) = Lib.d2i_SSL_SESSION(text) || Lib.PEM_read_bio_SSL_SESSION(text) || raise(ArgumentError, "unknown type")
    end
  end
end
