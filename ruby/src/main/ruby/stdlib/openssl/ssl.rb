# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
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
    SSL2_VERSION = 2
    SSL3_VERSION, TLS1_VERSION, TLS1_1_VERSION, TLS1_2_VERSION, TLS1_3_VERSION = *0x300..0x304

    # With the number of each one's bit.
    {
      CLEANSE_PLAINTEXT: 1, LEGACY_SERVER_CONNECT: 2, ENABLE_KTLS: 3, TLSEXT_PADDING: 4, SAFARI_ECDHE_ECDSA_BUG: 6,
      IGNORE_UNEXPECTED_EOF: 7, ALLOW_CLIENT_RENEGOTIATION: 8, DISABLE_TLSEXT_CA_NAMES: 9, ALLOW_NO_DHE_KEX: 10,
      DONT_INSERT_EMPTY_FRAGMENTS: 11, NO_TICKET: 14, NO_SESSION_RESUMPTION_ON_RENEGOTIATION: 16, NO_COMPRESSION: 17,
      ALLOW_UNSAFE_LEGACY_RENEGOTIATION: 18, NO_ENCRYPT_THEN_MAC: 19, ENABLE_MIDDLEBOX_COMPAT: 20, PRIORITIZE_CHACHA: 21,
      CIPHER_SERVER_PREFERENCE: 22, TLS_ROLLBACK_BUG: 23, NO_ANTI_REPLAY: 24, NO_SSLv3: 25, NO_TLSv1: 26, NO_TLSv1_2: 27,
      NO_TLSv1_1: 28, NO_TLSv1_3: 29, NO_RENEGOTIATION: 30, CRYPTOPRO_TLSEXT_BUG: 31
    }.each { |name, bit| const_set("OP_#{name}", 1 << bit) }
    OP_ALL = OP_CRYPTOPRO_TLSEXT_BUG | OP_DONT_INSERT_EMPTY_FRAGMENTS | OP_TLSEXT_PADDING | OP_SAFARI_ECDHE_ECDSA_BUG

    # The library has no use for these any more.
    %w[
      MICROSOFT_SESS_ID_BUG NETSCAPE_CHALLENGE_BUG NETSCAPE_REUSE_CIPHER_CHANGE_BUG SSLREF2_REUSE_CERT_TYPE_BUG
      MICROSOFT_BIG_SSLV3_BUFFER MSIE_SSLV2_RSA_PADDING SSLEAY_080_CLIENT_DH_BUG TLS_D5_BUG TLS_BLOCK_PADDING_BUG
      SINGLE_ECDH_USE SINGLE_DH_USE NO_SSLv2 EPHEMERAL_RSA PKCS1_CHECK_1 PKCS1_CHECK_2 NETSCAPE_CA_DN_BUG
      NETSCAPE_DEMO_CIPHER_CHANGE_BUG
    ].each { const_set("OP_#{it}", 0) }

    autoload :SSLContext, "openssl/ssl/context"
    autoload :Session, "openssl/ssl/session"
    autoload :SSLSocket, "openssl/ssl/socket"
    autoload :SSLServer, "openssl/ssl/server"

    module SocketForwarder
      %i[addr peeraddr local_address remote_address setsockopt getsockopt fcntl fileno closed? timeout timeout=
         close_on_exec? close_on_exec= do_not_reverse_lookup= wait wait_readable wait_writable].each do |name|
        define_method(name) { |*arguments| to_io.public_send(name, *arguments) }
      end
    end

    DNS_NAME = 2
    IP_ADDRESS = 7
    private_constant :DNS_NAME, :IP_ADDRESS

    module_function

    # RFC 6125. The common name counts only if no alternative one is of a host.
    def verify_certificate_identity(certificate, host)
      alternatives = certificate.extensions.select { it.oid == "subjectAltName" }.flat_map { ASN1.decode(it.value_der).value }
      names, addresses = [DNS_NAME, IP_ADDRESS].map { |tag| alternatives.select { it.tag == tag }.map(&:value) }
      names = certificate.subject.to_a.filter_map { it[1] if it[0] == "CN" } if names.empty? && addresses.empty?
      return true if names.any? { SSL.verify_hostname(host, it) }
      return false if addresses.empty?

      require "ipaddr"
      begin
        addresses.include?(IPAddr.new(host).hton)
      rescue IPAddr::Error
        false
      end
    end

    # Only the first label may have a wildcard.
    def verify_hostname(host, name)
      return false unless host.ascii_only? && name.ascii_only?

      (label, *domain), (pattern, *rest) = [host, name].map { it.downcase.split(".") }
      return host.casecmp?(name) if rest.empty?

      domain == rest && SSL.verify_wildcard(label, pattern)
    end

    def verify_wildcard(label, pattern)
      start, finish, *more = pattern.split("*", -1)
      return label == pattern unless finish
      return false if more.any? || (label.start_with?("xn--") && pattern != "*")

      label.size >= pattern.size && label.start_with?(start) && label.end_with?(finish)
    end
  end
end
