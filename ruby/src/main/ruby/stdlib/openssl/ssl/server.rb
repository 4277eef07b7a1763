# frozen_string_literal: true

module OpenSSL
  module SSL
    class SSLServer
      include SocketForwarder

      attr_accessor :start_immediately

      def initialize(server, context)
        @svr = server
        @ctx = context
        @start_immediately = true
        context.session_id_context = Random.random_bytes(16).unpack1("H*") unless context.session_id_context || context.frozen?
      end

      def to_io = @svr
      def listen(backlog = Socket::SOMAXCONN) = @svr.listen(backlog)
      def shutdown(how = Socket::SHUT_RDWR) = @svr.shutdown(how)
      def close = @svr.close

      def accept
        socket, = @svr.accept
        secured = SSLSocket.new(socket, @ctx, sync_close: true)
        secured.accept if start_immediately
        ready = secured
      ensure
        (secured || socket)&.close unless ready
      end
    end
  end
end
