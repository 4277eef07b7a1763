# frozen_string_literal: true

require "openssl"
require "socket"

module OpenSSL::SSL
  class SSLSocket
    include OpenSSL::Buffering

    READ_SIZE = 16_384
    private_constant :READ_SIZE

    attr_reader :io, :context, :verify_result
    attr_accessor :hostname, :sync_close
    alias to_io io

    def self.open(host, port, local_host = nil, local_port = nil, context: nil)
      new(TCPSocket.new(host, port, local_host, local_port), context || SSLContext.new).tap { it.hostname = host }
    end

    def initialize(io, context = SSLContext.new)
      @io = io
      @context = context
      @__plain = "".b
      @__unsent = "".b
      super()
    end

    %i[addr peeraddr local_address remote_address setsockopt getsockopt fcntl fileno closed? timeout timeout=
       close_on_exec? close_on_exec= wait wait_readable wait_writable].each do |name|
      define_method(name) { |*arguments| io.public_send(name, *arguments) }
    end

    def connect = blocking { handshake }
    def connect_nonblock(exception: true) = nonblocking(handshake, exception)
    def accept(*) = raise(NotImplementedError, "a TLS server is not supported by Balas")
    alias accept_nonblock accept

    def peer_cert = peer_cert_chain&.first
    def peer_cert_chain = @__tls && Primitive.tls_peer_chain(@__tls)&.map { OpenSSL::X509::Certificate.new(it) }
    def ssl_version = agreement&.first
    def alpn_protocol = agreement&.last
    def pending = @__plain.bytesize
    def session_reused? = false

    def cipher
      version, suite = agreement
      suite && [suite, version, *[suite.match?(/256_|CHACHA/) ? 256 : 128] * 2]
    end

    def post_connection_check(host)
      raise SSLError, "Peer verification enabled, but no certificate received." unless peer_cert
      return true if OpenSSL::SSL.verify_certificate_identity(peer_cert, host)

      raise SSLError, "hostname \"#{host}\" does not match the server certificate"
    end

    def sysread(length, buffer = nil)
      blocking { receive(length, buffer) } || raise(EOFError, "end of file reached")
    end

    # The record is queued whole, so that a write never has to be repeated.
    def syswrite(data)
      queue(data)
      blocking { send_queued }
      data.bytesize
    end

    def sysclose
      if @__connected && !io.closed?
        Primitive.tls_shut_down(@__tls)
        queue("")
        send_queued
      end
      nil
    rescue SystemCallError, SSLError
      nil
    ensure
      io.close if sync_close
    end

    private

    def agreement = (Primitive.tls_agreement(@__tls) if @__connected)

    def sysread_nonblock(length, buffer = nil, exception: true)
      result = nonblocking(receive(length, buffer), exception)
      result.nil? && exception ? raise(EOFError, "end of file reached") : result
    end

    # A write that has to wait is repeated with the same data, which is then in the queue already.
    def syswrite_nonblock(data, exception: true)
      @__accepted ||= data.byteslice(0, READ_SIZE).tap { queue(it) }.bytesize
      nonblocking(send_queued || @__accepted.tap { @__accepted = nil }, exception)
    end

    # Each step below returns :wait_readable or :wait_writable if it cannot go on.
    def blocking
      while Symbol === (result = yield)
        io.public_send(result) or raise IO::TimeoutError, "Timed out while waiting for the connection"
      end
      result
    end

    def nonblocking(result, exception)
      return result unless exception && Symbol === result
      raise SSLErrorWaitReadable, "read would block" if result == :wait_readable

      raise SSLErrorWaitWritable, "write would block"
    end

    def check_connected = @__connected || raise(SSLError, "SSL session is not started yet")

    def queue(data)
      check_connected
      @__unsent << Primitive.tls_seal(@__tls, data)
    end

    def send_queued
      until @__unsent.empty?
        count = io.write_nonblock(@__unsent, exception: false)
        return count if Symbol === count

        @__unsent = @__unsent.byteslice(count..)
      end
    end

    def handshake
      @__tls ||= Primitive.tls_open(server_name, context.__send__(:versions), context.alpn_protocols || [])
      until @__connected
        verify_peer
        @__unsent << Primitive.tls_seal(@__tls, "")
        waiting = send_queued
        return waiting if waiting

        @__connected = @__verified && Primitive.tls_established(@__tls)
        next if @__connected || absorb("")

        bytes = io.read_nonblock(READ_SIZE, exception: false)
        return bytes if Symbol === bytes
        raise SSLError, "SSL_connect: unexpected eof while reading" if bytes.nil? || Primitive.tls_ended(@__tls)

        absorb(bytes)
      end
      self
    end

    # True if the bytes held data, or left the protocol something to send.
    def absorb(bytes)
      before = @__plain.bytesize + @__unsent.bytesize
      @__plain << Primitive.tls_receive(@__tls, bytes)
      verify_peer
      @__unsent << Primitive.tls_seal(@__tls, "")
      @__plain.bytesize + @__unsent.bytesize > before
    end

    def receive(length, buffer)
      check_connected
      while @__plain.empty? && length > 0
        next if absorb("")
        return if Primitive.tls_ended(@__tls)

        send_queued
        bytes = io.read_nonblock(READ_SIZE, exception: false)
        return bytes if Symbol === bytes
        return if bytes.nil? && context.options&.anybits?(OP_IGNORE_UNEXPECTED_EOF)
        raise SSLError, "SSL_read: unexpected eof while reading" if bytes.nil?

        absorb(bytes)
      end
      data = @__plain.slice!(0, length)
      buffer ? buffer.replace(data) : data
    end

    def server_name = (hostname.delete_suffix(".") if hostname && !hostname.match?(/\A[\d.]+\z|:/))

    # Runs as soon as the server has shown its chain, before anything more is sent.
    def verify_peer
      return if @__verified || !(chain = peer_cert_chain)

      unless context.verify_mode == VERIFY_NONE
        outcome = OpenSSL::X509::StoreContext.new(chain, @verify_result = judge(chain))
        passed = outcome.error == OpenSSL::X509::V_OK
        passed = context.verify_callback.call(passed, outcome) == true if context.verify_callback
        outcome.error = OpenSSL::X509::V_ERR_CERT_REJECTED if !passed && outcome.error == OpenSSL::X509::V_OK
        raise SSLError, "SSL_connect: certificate verify failed (#{outcome.error_string})" unless passed
      end
      @__verified = true
    end

    # Without a host name, the certificate must be for the server's address.
    def judge(chain)
      store = context.__send__(:trusted_store)
      return store.error unless store.verify(chain.first, chain.drop(1))
      return OpenSSL::X509::V_ERR_CERT_CHAIN_TOO_LONG if context.verify_depth&.then { chain.size > it + 2 }
      return OpenSSL::X509::V_OK unless context.verify_hostname

      matches = OpenSSL::SSL.verify_certificate_identity(chain.first, hostname || io.remote_address.ip_address)
      matches ? OpenSSL::X509::V_OK : OpenSSL::X509::V_ERR_HOSTNAME_MISMATCH
    end
  end
end
