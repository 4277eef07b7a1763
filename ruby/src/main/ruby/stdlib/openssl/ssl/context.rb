# frozen_string_literal: true

module OpenSSL
  module SSL
    class SSLContext
      include Wrapper

      DEFAULT_PARAMS = {verify_mode: VERIFY_PEER, verify_hostname: true,
                        options: OP_ALL & ~OP_DONT_INSERT_EMPTY_FRAGMENTS | OP_NO_COMPRESSION}
      autoload :DEFAULT_CERT_STORE, "openssl/ssl/system_store"

      {OFF: 0, CLIENT: 1, SERVER: 2, BOTH: 3, NO_AUTO_CLEAR: 0x80, NO_INTERNAL_LOOKUP: 0x100, NO_INTERNAL_STORE: 0x200,
       NO_INTERNAL: 0x300}.each { |name, mode| const_set("SESSION_CACHE_#{name}", mode) }

      VERSIONS = {SSLv23: 0, SSLv2: SSL2_VERSION, SSLv3: SSL3_VERSION, TLSv1: TLS1_VERSION, TLSv1_1: TLS1_1_VERSION,
                  TLSv1_2: TLS1_2_VERSION, TLSv1_3: TLS1_3_VERSION, TLS: 0}.freeze
      METHODS = VERSIONS.keys.flat_map { [it, :"#{it}_client", :"#{it}_server"] }.freeze
      deprecate_constant :METHODS

      # Partial writes, from a buffer that may move; retries; and no buffers while idle.
      MODE = 0x17
      SEND_FALLBACK_SCSV = 0x80
      STATISTICS = %i[cache_num connect connect_good connect_renegotiate accept accept_good accept_renegotiate cache_hits
                      cb_hits cache_misses timeouts cache_full].each.with_index(20).to_h.freeze

      # The function that makes the library call each of these.
      HOOKS = {
        tmp_dh_callback: :SSL_CTX_set_tmp_dh_callback, client_cert_cb: :SSL_CTX_set_cert_cb, keylog_cb: :SSL_CTX_set_keylog_callback,
        servername_cb: :SSL_CTX_set_servername_callback, alpn_select_cb: :SSL_CTX_set_alpn_select_cb,
        npn_select_cb: :SSL_CTX_set_next_proto_select_cb, npn_protocols: :SSL_CTX_set_next_protos_advertised_cb,
        renegotiation_cb: :SSL_CTX_set_info_callback, session_get_cb: :SSL_CTX_sess_set_get_cb,
        session_new_cb: :SSL_CTX_sess_set_new_cb, session_remove_cb: :SSL_CTX_sess_set_remove_cb
      }.freeze
      private_constant :VERSIONS, :MODE, :SEND_FALLBACK_SCSV, :STATISTICS, :HOOKS

      attr_accessor :cert, :key, :extra_chain_cert, :client_ca, :ca_file, :ca_path, :cert_store, :timeout, :verify_depth,
                    :verify_callback, :session_id_context, :alpn_protocols, *HOOKS.keys
      attr_writer :verify_mode, :verify_hostname
      alias ssl_timeout timeout
      alias ssl_timeout= timeout=

      def initialize(version = nil)
        @__handle = Lib.SSL_CTX_new(Lib.TLS_method)
        Lib.SSL_CTX_set_mode(self, MODE)
        Lib.SSL_CTX_set_dh_auto(self, true)
        self.ssl_version = version if version
      end

      def verify_mode = @verify_mode || VERIFY_NONE
      def verify_hostname = @verify_hostname || false

      def set_params(parameters = {})
        parameters = DEFAULT_PARAMS.merge(parameters)
        self.options |= parameters.delete(:options) || 0
        parameters.each { |name, value| __send__(:"#{name}=", value) }
        self.cert_store = DEFAULT_CERT_STORE unless verify_mode == VERIFY_NONE || names_its_roots?
        parameters
      end

      def options = Lib.SSL_CTX_get_options(self)
      def security_level = Lib.SSL_CTX_get_security_level(self)
      def ciphers = Lib.SSL_CTX_get_ciphers(self)&.map { describe(it) } || []
      def enable_fallback_scsv = Lib.SSL_CTX_set_mode(self, SEND_FALLBACK_SCSV) && nil

      # Each setting's function, and the method that makes its argument.
      {
        options: %i[set_options replacing], security_level: %i[set_security_level], ciphers: %i[set_cipher_list joined],
        ciphersuites: %i[set_ciphersuites joined], groups: %i[set1_groups_list], ecdh_curves: %i[set1_groups_list],
        sigalgs: %i[set1_sigalgs_list], client_sigalgs: %i[set1_client_sigalgs_list], tmp_dh: %i[set0_tmp_dh_pkey fixed],
        min_version: %i[set_min_proto_version version_number], max_version: %i[set_max_proto_version version_number]
      }.each do |name, (function, converter)|
        define_method(:"#{name}=") do |value|
          Primitive.check_frozen(self)
          Lib.__send__(:"SSL_CTX_#{function}", self, converter ? __send__(converter, value) : value) unless value.nil? && converter == :joined
        end
      end

      def ssl_version=(name)
        self.min_version = self.max_version = VERSIONS.fetch(name.to_s.sub(/_(client|server)\z/, "").to_sym) do
          raise ArgumentError, "unknown SSL method `#{name}'"
        end
      end

      def add_certificate(certificate, key, chain = nil)
        Primitive.check_frozen(self)
        raise ArgumentError, "public key mismatch" unless Convert.expect(certificate, X509::Certificate).check_private_key(key)

        Lib.SSL_CTX_use_certificate(self, certificate.dup)
        Lib.SSL_CTX_use_PrivateKey(self, key)
        Lib.SSL_CTX_set1_chain(self, chain) && self
      end

      {session_cache_size: 42, session_cache_mode: 44}.each do |name, control|
        define_method(:"#{name}=") { |value| Lib.SSL_CTX_session_control(self, control, value) }
        define_method(name) { Lib.SSL_CTX_session_control(self, control + 1, 0) }
      end

      def session_cache_stats = STATISTICS.transform_values { Lib.SSL_CTX_session_control(self, it, 0) }
      def session_add(session) = Lib.SSL_CTX_add_session(self, session) { |_, removed| session_removed(removed) }
      def session_remove(session) = Lib.SSL_CTX_remove_session(self, session) { |_, removed| session_removed(removed) }

      def flush_sessions(time = nil)
        raise ArgumentError, "arg must be Time or nil" unless time.nil? || Time === time

        Lib.SSL_CTX_flush_sessions(self, (time || Time.now).to_i) { |_, removed| session_removed(removed) }
        self
      end

      # Hands the settings to the library. After that they cannot change.
      def setup
        return if frozen?

        set_up_identity
        set_up_trust
        Lib.SSL_CTX_set_timeout(self, timeout) if timeout
        Lib.SSL_CTX_set_session_id_context(self, Primitive.to_str(session_id_context)) if session_id_context
        Lib.SSL_CTX_set_alpn_protos(self, pack(alpn_protocols)) if alpn_protocols
        Lib.SSL_CTX_set_dh_auto(self, false) if tmp_dh_callback
        pack(npn_protocols) if npn_protocols
        HOOKS.each { |name, function| Lib.__send__(function, self) if __send__(name) }
        Kernel.instance_method(:freeze).bind_call(self)
        true
      end

      def freeze = setup.then { self }

      private

      def set_up_identity
        extra_chain_cert&.each { Lib.SSL_CTX_add_extra_chain_cert(self, it) }
        return unless cert && key

        Lib.SSL_CTX_use_certificate(self, cert.dup)
        Lib.SSL_CTX_use_PrivateKey(self, Convert.private_key(key))
        Lib.SSL_CTX_check_private_key(self)
      end

      def set_up_trust
        Lib.SSL_CTX_set1_cert_store(self, cert_store) if cert_store
        [*client_ca].each { Lib.SSL_CTX_add_client_CA(self, it) }
        Lib.SSL_CTX_load_verify_file(self, ca_file) if ca_file
        Lib.SSL_CTX_load_verify_dir(self, ca_path) if ca_path
        Lib.SSL_CTX_set_verify(self, verify_mode)
        Lib.SSL_CTX_set_verify_depth(self, verify_depth) if verify_depth
      end

      def names_its_roots? = ca_file || ca_path || cert_store
      def leaves_verification_open? = @verify_mode.nil?
      def checks_names? = @verify_hostname.nil? ? leaves_verification_open? : @verify_hostname
      def session_removed(handle) = session_remove_cb&.call([self, Wrapper.around(Session, handle)])
      def describe(cipher) = [Lib.SSL_CIPHER_get_name(cipher), Lib.SSL_CIPHER_get_version(cipher), *Lib.SSL_CIPHER_get_bits(cipher)]
      def replacing(options) = Primitive.to_long(options || OP_ALL).tap { Lib.SSL_CTX_clear_options(self) }
      def joined(names) = Array === names ? names.map { Array === it ? it.first : it }.join(":") : names

      def fixed(parameters)
        raise PKey::PKeyError, "invalid pkey type #{parameters.oid} (expected DH)" unless PKey::DH === Convert.expect(parameters, PKey::PKey)

        Lib.SSL_CTX_set_dh_auto(self, false) && parameters
      end

      def version_number(version)
        return version || 0 if version.nil? || Integer === version

        name = "#{Symbol === version ? version : Primitive.to_str(version)}_VERSION"
        name.match?(/\A(SSL|TLS)\w+\z/) && SSL.const_defined?(name) ? SSL.const_get(name) : raise(ArgumentError, "unrecognized version #{version.to_s.inspect}")
      end

      # Each name after its length.
      def pack(protocols)
        protocols.enum_for(:each).map do |name|
          raise SSLError, "protocol must be 1..255 octets long" unless Primitive.to_str(name).bytesize.between?(1, 255)

          [name.bytesize, name].pack("Ca*")
        end.join
      end
    end
  end
end
