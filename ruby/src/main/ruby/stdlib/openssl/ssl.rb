# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  autoload :Buffering, "openssl/buffering"

  module SSL
    class SSLError < OpenSSLError; end

    class SSLErrorWaitReadable < SSLError
      include IO::WaitReadable
    end

    class SSLErrorWaitWritable < SSLError
      include IO::WaitWritable
    end

    VERIFY_NONE = 0
    VERIFY_PEER = 1
    VERIFY_FAIL_IF_NO_PEER_CERT = 2
    VERIFY_CLIENT_ONCE = 4
    SSL3_VERSION, TLS1_VERSION, TLS1_1_VERSION, TLS1_2_VERSION, TLS1_3_VERSION = *0x300..0x304

    OP_ALL = 0x80000850
    OP_NO_SSLv2 = 0
    OP_IGNORE_UNEXPECTED_EOF = 0x80
    OP_DONT_INSERT_EMPTY_FRAGMENTS = 0x800
    OP_NO_TICKET = 0x4000
    OP_NO_COMPRESSION = 0x20000
    OP_NO_SSLv3 = 0x2000000
    OP_NO_TLSv1 = 0x4000000
    OP_NO_TLSv1_2 = 0x8000000
    OP_NO_TLSv1_1 = 0x10000000
    OP_NO_TLSv1_3 = 0x20000000

    autoload :SSLSocket, "openssl/ssl_socket"

    # RFC 6125. A wildcard stands for the whole of the first label.
    module_function def verify_certificate_identity(certificate, host)
      *, names, addresses = Primitive.x509_describe(certificate.to_der)
      if host.match?(/\A[\d.]+\z|:/)
        require "ipaddr"
        return addresses.any? { IPAddr.new(it) == host }
      end
      names = certificate.subject.to_a.filter_map { it[1] if it[0] == "CN" } if names.empty? && addresses.empty?
      host = host.downcase(:ascii)
      wildcard = host.sub(/\A[^.]+(?=\.[^.]+\.[^.])/, "*")
      names.any? { [host, wildcard].include?(it.downcase(:ascii)) }
    end

    # Unlike CRuby's, a new context verifies the server's certificate and name.
    class SSLContext
      DEFAULT_PARAMS = {verify_mode: VERIFY_PEER, verify_hostname: true, options: OP_ALL | OP_NO_COMPRESSION}
      SESSION_CACHE_OFF = 0
      SESSION_CACHE_CLIENT = 1
      SESSION_CACHE_NO_INTERNAL_STORE = 0x200

      VERSIONS = {"TLSv1.2" => [TLS1_2_VERSION, OP_NO_TLSv1_2], "TLSv1.3" => [TLS1_3_VERSION, OP_NO_TLSv1_3]}.freeze
      private_constant :VERSIONS

      attr_accessor :verify_mode, :verify_hostname, :verify_callback, :verify_depth, :ca_file, :ca_path, :cert_store,
                    :alpn_protocols, :options, :timeout, :session_cache_mode
      alias ssl_timeout timeout
      alias ssl_timeout= timeout=

      def initialize(version = nil)
        set_params
        self.ssl_version = version if version
      end

      def set_params(parameters = {})
        DEFAULT_PARAMS.merge(parameters).each { |name, value| public_send(:"#{name}=", value) }
      end

      %i[cert key extra_chain_cert ciphers ciphersuites].each do |name|
        define_method(name) { nil }
        define_method(:"#{name}=") do |value|
          raise NotImplementedError, "OpenSSL::SSL::SSLContext##{name}= is not supported by Balas" if value
        end
      end

      def min_version=(version)
        @__oldest = version_number(version)
      end

      def max_version=(version)
        @__newest = version_number(version)
      end

      def ssl_version=(name)
        version = name.to_s.delete_suffix("_client").sub("v", "")
        @__oldest = @__newest = %w[TLS SSL23].include?(version) ? nil : version_number(version)
      end

      private

      def version_number(version)
        return version&.nonzero? if version.nil? || Integer === version

        name = "#{version}_VERSION"
        SSL.const_defined?(name) ? SSL.const_get(name) : raise(ArgumentError, "unrecognized version \"#{version}\"")
      end

      def versions
        VERSIONS.select { |_, (number, ban)| (@__oldest..@__newest).cover?(number) && !options&.anybits?(ban) }.keys
      end

      # The system's roots serve only where the program names none.
      def trusted_store
        store = cert_store&.dup || X509::Store.new
        store.add_file(ca_file) if ca_file
        store.add_path(ca_path) if ca_path
        store.set_default_paths unless cert_store || ca_file || ca_path
        store
      end
    end
  end
end
