# frozen_string_literal: true

require "io/nonblock"
require "openssl/ssl/events"

module OpenSSL
  module SSL
    # The library reads and writes the descriptor, which never blocks, and Ruby does the waiting.
    class SSLSocket
      include Wrapper
      include Buffering
      include SocketForwarder

      # SSL_get_error's answers, negated.
      WAITS = {-2 => :wait_readable, -3 => :wait_writable}.freeze
      FAILED_CALL = -5
      CLOSED = -6
      LONGEST_RECORD = 16_384
      private_constant :WAITS, :FAILED_CALL, :CLOSED, :LONGEST_RECORD

      attr_reader :io, :context, :hostname
      attr_accessor :sync_close
      alias to_io io

      def self.open(host, port, local_host = nil, local_port = nil, context: nil)
        new(TCPSocket.new(host, port, local_host, local_port), context)
      end

      def initialize(io, context = nil, sync_close: false)
        raise SSLError, "SSL already initialized" if @__handle
        raise TypeError, "wrong argument type #{io.class} (expected File)" unless IO === io

        @context = Convert.expect(context || SSLContext.new, SSLContext).freeze
        @io = io
        @sync_close = sync_close
        io.nonblock = true
        @__handle = Lib.SSL_new(@context)
        @__events = Events.new(self).to_proc
        super()
      end

      def hostname=(name)
        Lib.SSL_set_tlsext_host_name(self, name)
        @hostname = name
      end

      def session=(session)
        Lib.SSL_set_session(self, session)
      end

      def connect = blocking { handshake(:SSL_connect) }
      def accept = blocking { handshake(:SSL_accept) }
      def connect_nonblock(exception: true) = nonblocking(handshake(:SSL_connect), exception)
      def accept_nonblock(exception: true) = nonblocking(handshake(:SSL_accept), exception)
      def sysread(size, buffer = nil) = blocking { receive(size, buffer) } || raise(EOFError, "end of file reached")
      def syswrite(text) = blocking { transmit(text) }
      def close_read = nil
      def close_write = stop

      def sysclose
        stop
        io.close if sync_close
      end

      def cert = Wrapper.around(X509::Certificate, Lib.SSL_get_certificate(self))
      def peer_cert = Wrapper.around(X509::Certificate, Lib.SSL_get0_peer_certificate(self))
      def peer_cert_chain = Wrapper.each_around(X509::Certificate, Lib.SSL_get_peer_cert_chain(self))
      def client_ca = Wrapper.each_around(X509::Name, Lib.SSL_get_client_CA_list(self))
      def ssl_version = Lib.SSL_get_version(self)
      def cipher = Lib.SSL_get_current_cipher(self)&.then { context.__send__(:describe, it) }
      def state = $VERBOSE ? "#{Lib.SSL_state_string(self)}: #{Lib.SSL_state_string_long(self)}" : Lib.SSL_state_string(self)
      def pending = Lib.SSL_pending(self)
      def verify_result = Lib.SSL_get_verify_result(self)
      def session = Wrapper.around(Session, Lib.SSL_get_session(self))
      def session_reused? = Lib.SSL_session_reused(self)
      def finished_message = unless_empty(Lib.SSL_get_finished(self, 64))
      def peer_finished_message = unless_empty(Lib.SSL_get_peer_finished(self, 64))
      def alpn_protocol = unless_empty(Lib.SSL_get0_alpn_selected(self))
      def npn_protocol = unless_empty(Lib.SSL_get0_next_proto_negotiated(self))
      def tmp_key = Convert.key(Lib.SSL_get_peer_tmp_key(self))
      def export_keying_material(label, size, context = nil) = Lib.SSL_export_keying_material(self, size, Primitive.to_str(label), context, !context.nil?)

      if OPENSSL_VERSION_NUMBER >= 0x30500000
        def sigalg = Lib.SSL_get0_signature_name(self)
        def peer_sigalg = Lib.SSL_get0_peer_signature_name(self)
      end
      def group = Lib.SSL_get0_group_name(self)

      def post_connection_check(host)
        unless (certificate = peer_cert)
          hint = " Anonymous cipher suite #{cipher[0]} was negotiated. Anonymous suites must be disabled to use peer verification." if cipher&.first&.match?(/\AA(EC)?DH-/)
          raise SSLError, "Peer verification enabled, but no certificate received.#{hint}"
        end
        SSL.verify_certificate_identity(certificate, host) or raise SSLError, "hostname \"#{host}\" does not match the server certificate"
      end

      private

      def unless_empty(bytes) = (bytes unless bytes.empty?)
      def syswrite_nonblock(text, exception: true) = nonblocking(transmit(text), exception)

      def sysread_nonblock(size, buffer = nil, exception: true)
        nonblocking(receive(size, buffer), exception) || (raise EOFError, "end of file reached" if exception)
      end

      def stop
        return if !@__started || @__stopped || io.closed?

        @__stopped = true
        Lib.SSL_shutdown(self, &@__events) && nil
      end

      def blocking
        while Symbol === (outcome = yield)
          io.__send__(outcome, io.timeout) or raise IO::TimeoutError, "Timed out while waiting to become #{outcome[5..]}!"
        end
        outcome
      end

      def nonblocking(outcome, exception)
        return outcome unless exception && Symbol === outcome
        raise SSLErrorWaitReadable, "read would block" if outcome == :wait_readable

        raise SSLErrorWaitWritable, "write would block"
      end

      # Asking for the descriptor raises once it is closed, when its number may be another's.
      def started = @__started ? io.fileno && self : raise(SSLError, "SSL session is not started yet")

      def start(function)
        Lib.SSL_set_fd(self, io.fileno)
        @__started = true
        return unless function == :SSL_connect && context.__send__(:leaves_verification_open?)

        # A client that has said whom it expects, or whom it trusts, verifies unless it is told not to.
        trusts = context.__send__(:names_its_roots?)
        Lib.SSL_set1_verify_cert_store(self, SSLContext::DEFAULT_CERT_STORE) if hostname && !trusts
        Lib.SSL_set_verify(self, VERIFY_PEER) if hostname || trusts
      end

      def handshake(function)
        start(function) unless @__started
        result, reason, errno = Lib.__send__(function, started, &@__events)
        return self if result > 0

        WAITS.fetch(result) do
          raise SystemCallError.new(function.name, errno) if result == FAILED_CALL && errno != 0

          peer = (io.remote_address.inspect_sockaddr rescue "(null)")
          reason = "#{reason} (#{Lib.X509_verify_cert_error_string(verify_result)})" if reason == "certificate verify failed"
          raise SSLError, ["#{function} returned=#{-result} errno=#{errno} peeraddr=#{peer} state=#{Lib.SSL_state_string_long(self)}", *reason].join(": ")
        end
      end

      # Nil at the end.
      def receive(size, buffer)
        socket = started
        Primitive.check_frozen(buffer = Primitive.to_str(buffer)) if buffer
        return into(buffer, "".b) if (size = Primitive.to_long(size)) == 0

        result, reason, errno, bytes = Lib.SSL_read(socket, size.clamp(..LONGEST_RECORD), &@__events)
        return into(buffer, bytes) if result > 0
        return buffer&.clear && nil if result == CLOSED || (result == FAILED_CALL && errno == 0)

        WAITS.fetch(result) { raise failure("SSL_read", result, reason, errno) }
      end

      def transmit(text)
        socket = started
        return 0 if (text = Primitive.to_str(text)).empty?

        result, reason, errno = Lib.SSL_write(socket, text.byteslice(0, LONGEST_RECORD), &@__events)
        result > 0 ? result : WAITS.fetch(result) { raise failure("SSL_write", result, reason, errno) }
      end

      def failure(function, result, reason, errno)
        result == FAILED_CALL && errno != 0 ? SystemCallError.new(function, errno) : SSLError.new([function, *reason].join(": "))
      end
    end
  end
end
