# frozen_string_literal: true

module OpenSSL
  module SSL
    # Answers the library's callbacks for one socket. Each method has the name of one.
    class Events
      HANDSHAKE_START = 0x10

      def initialize(socket) = @socket = socket
      def to_proc = proc { |event, *arguments| public_send(event, *arguments) }

      def verify(sound, handle)
        store = Wrapper.around(X509::StoreContext, handle)
        sound = sound != 0
        if sound && store.error_depth == 0 && !Lib.SSL_is_server(@socket) && !named_rightly?(store)
          store.error = X509::V_ERR_HOSTNAME_MISMATCH
          sound = false
        end
        store.__send__(:judge, context.verify_callback, sound)
      end

      def servername
        name = Lib.SSL_get_servername(@socket) or return 0
        chosen = context.servername_cb&.call([@socket, name]) or return 0
        raise ArgumentError, "servername_cb must return an OpenSSL::SSL::SSLContext object or nil" unless SSLContext === chosen

        Lib.SSL_set_SSL_CTX(@socket, chosen.freeze)
        @socket.instance_variable_set(:@context, chosen)
        0
      end

      def certificate
        return true if Lib.SSL_is_server(@socket) || @socket.cert

        answer = context.client_cert_cb.call(@socket) or return true
        certificate, key = Array === answer ? answer : raise(TypeError, "wrong argument type #{answer.class} (expected Array)")
        Lib.SSL_use_certificate(@socket, certificate.dup) && Lib.SSL_use_PrivateKey(@socket, Convert.private_key(key))
      rescue StandardError
        warn "exception in client_cert_cb is ignored", uplevel: 0
        true
      end

      def dh(exported, bits) = context.tmp_dh_callback&.call(@socket, exported, bits)&.then { Lib.EVP_PKEY_get1_DH(it) }
      def alpn(offered) = choose(context.alpn_select_cb, offered)
      def npn(offered) = choose(context.npn_select_cb, offered)
      def npn_offer = context.npn_protocols&.then { context.__send__(:pack, it) }
      def info(stage) = (context.renegotiation_cb&.call(@socket) if stage.anybits?(HANDSHAKE_START) && Lib.SSL_is_server(@socket))
      def keylog(line) = context.keylog_cb&.call(@socket, line)
      def session_get(id) = context.session_get_cb&.call([@socket, id]).then { it if Session === it }
      def session_new(handle) = context.session_new_cb&.call([@socket, Wrapper.around(Session, handle)])
      def session_remove(handle) = context.__send__(:session_removed, handle)

      private

      def context = @socket.context

      def named_rightly?(store)
        return true unless context.__send__(:checks_names?)
        if @socket.hostname
          certificate = Wrapper.around(X509::Certificate, Lib.X509_STORE_CTX_share_current_cert(store))
          return SSL.verify_certificate_identity(certificate, @socket.hostname)
        end

        warn "verify_hostname requires hostname to be set", uplevel: 0 if context.verify_hostname
        true
      end

      def choose(callback, offered)
        names = []
        names << offered.slice!(0, offered.getbyte(0) + 1)[1..] until offered.empty?
        choice = Primitive.to_str(callback.call(names))
        choice.bytesize.between?(1, 255) ? choice : raise(SSLError, "Selected protocol name must be 1..255 octets long")
      end
    end
    private_constant :Events
  end
end
