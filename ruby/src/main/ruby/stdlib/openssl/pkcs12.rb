# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class PKCS12
    include Wrapper

    class PKCS12Error < OpenSSLError; end

    KEY_EX = 0x10
    KEY_SIG = 0x80

    attr_accessor :key, :certificate, :ca_certs

    def self.create(password, name, key, certificate, others = nil, key_scheme = nil, certificate_scheme = nil,
                    iterations = nil, mac_iterations = nil, usage = nil)
      schemes = [key_scheme, certificate_scheme].map do |scheme|
        scheme ? Lib.OBJ_txt2nid(scheme).nonzero? || raise(ArgumentError, "Unknown PBE algorithm #{scheme}") : 0
      end
      raise ArgumentError, "Unknown key usage type #{usage}" unless [0, KEY_EX, KEY_SIG].include?(Primitive.to_long(usage || 0))

      handle = Lib.PKCS12_create(password, name, Convert.private_key(key), certificate, others, *schemes, iterations || 0,
                                 mac_iterations || 0, usage || 0)
      Wrapper.around(self, handle).tap { it.key, it.certificate, it.ca_certs = key, certificate, others }
    end

    def initialize(source = nil, password = nil)
      return unless source

      @__handle = Lib.d2i_PKCS12(Convert.encoded(source))
      key, certificate, others = Lib.PKCS12_parse(self, password)
      @key = Convert.key(key)
      @certificate = Wrapper.around(X509::Certificate, certificate)
      @ca_certs = Wrapper.each_around(X509::Certificate, others)
    end

    def to_der = Lib.i2d_PKCS12(self)

    def set_mac(password, salt = nil, iterations = nil, digest = nil)
      Lib.PKCS12_set_mac(self, Primitive.to_str(password), salt, iterations || 0, Algorithms.optional_digest(digest))
    end

    private def duplicate(original) = Lib.d2i_PKCS12(original.to_der)
  end
end
