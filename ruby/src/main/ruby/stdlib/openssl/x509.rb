# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # Certificates can be read and verified, but not made.
  module X509
    class CertificateError < OpenSSLError; end
    class NameError < OpenSSLError; end
    class StoreError < OpenSSLError; end

    OUTCOMES = {
      V_OK: [0, "ok"],
      V_ERR_CERT_NOT_YET_VALID: [9, "certificate is not yet valid"],
      V_ERR_CERT_HAS_EXPIRED: [10, "certificate has expired"],
      V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT: [18, "self-signed certificate"],
      V_ERR_SELF_SIGNED_CERT_IN_CHAIN: [19, "self-signed certificate in certificate chain"],
      V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY: [20, "unable to get local issuer certificate"],
      V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE: [21, "unable to verify the first certificate"],
      V_ERR_CERT_CHAIN_TOO_LONG: [22, "certificate chain too long"],
      V_ERR_INVALID_PURPOSE: [26, "unsuitable certificate purpose"],
      V_ERR_CERT_UNTRUSTED: [27, "certificate not trusted"],
      V_ERR_CERT_REJECTED: [28, "certificate rejected"],
      V_ERR_HOSTNAME_MISMATCH: [62, "hostname mismatch"],
      V_ERR_INVALID_CA: [79, "invalid CA certificate"]
    }.each { |name, (number, _)| const_set(name, number) }.values.to_h.freeze
    private_constant :OUTCOMES

    DEFAULT_CERT_FILE = "/etc/ssl/certs/ca-certificates.crt"
    DEFAULT_CERT_DIR = "/etc/ssl/certs"
    DEFAULT_CERT_FILE_ENV = "SSL_CERT_FILE"
    DEFAULT_CERT_DIR_ENV = "SSL_CERT_DIR"

    def self.const_missing(name)
      return super unless %i[Attribute CRL Extension ExtensionFactory Request Revoked].include?(name)

      raise NotImplementedError, "OpenSSL::X509::#{name} is not supported by Balas"
    end

    class Name
      # The ASN.1 type of each attribute's string.
      TYPES = Hash.new(12).update("C" => 19, "serialNumber" => 19, "DC" => 22, "emailAddress" => 22).freeze
      FIELDS = /\A(?:C|CN|DC|GN|L|O|OU|SN|ST|UID|emailAddress|postalCode|serialNumber|street|title|\d[\d.]+)\z/
      private_constant :TYPES, :FIELDS

      def self.parse_rfc2253(text)
        pairs = text.scan(/([^=,+]+)=((?:\\.|[^\\,+])*)/m)
        new(pairs.reverse.map { |key, value| [key, value.gsub(/\\(.)/m, '\1')] })
      end

      def self.parse(text)
        fields = text.start_with?("/") ? text.split("/").drop(1) : text.split(",")
        name = new(fields.map { it.strip.split("=", 2) })
        name.to_a.each { |key, _| raise NameError, "invalid field name: #{key}" unless FIELDS.match?(key) }
        name
      end

      def initialize(entries = [])
        @__entries = entries.map { |key, value, type| [key, Primitive.to_str(value), type || TYPES[key]].freeze }
      end

      def to_a = @__entries.dup
      def to_s = @__entries.map { |key, value| "/#{key}=#{value}" }.join
      def to_utf8 = @__entries.reverse.map { |key, value| "#{key}=#{value.gsub(/[,+\\]/) { "\\#{it}" }}" }.join(",")
      def inspect = "#<#{self.class} #{to_utf8}>"
      def hash = to_a.hash
      def ==(other) = Name === other && to_a == other.to_a
      alias eql? ==
    end

    class Certificate
      def self.load(data)
        data = Primitive.to_str(data).b
        blocks = data.scan(/^-----BEGIN CERTIFICATE-----(.*?)-----END CERTIFICATE-----/m)
        (blocks.empty? ? [data] : blocks.map { |(text)| text.unpack1("m") }).map { new(it) }
      end

      def self.load_file(path) = load(File.binread(path))

      def initialize(data = nil)
        raise NotImplementedError, "making a certificate is not supported by Balas" unless data

        data = (data.respond_to?(:read) ? data.read : Primitive.to_str(data)).b
        @__der = data.start_with?("0") || !data.match?(/^-----BEGIN CERTIFICATE-----.*-----END CERTIFICATE-----/m) ?
          data : Certificate.load(data).first.to_der
        @__subject, @__issuer, @__serial, @__version, @__from, @__to = Primitive.x509_describe(@__der)
      end

      def subject = Name.parse_rfc2253(@__subject)
      def issuer = Name.parse_rfc2253(@__issuer)
      def serial = @__serial
      def version = @__version
      def not_before = Time.at(@__from).utc
      def not_after = Time.at(@__to).utc
      def to_der = @__der.dup
      def to_pem = "-----BEGIN CERTIFICATE-----\n#{[@__der].pack("m48")}-----END CERTIFICATE-----\n"
      alias to_s to_pem
      def inspect = "#<#{self.class}: subject=#{subject.inspect}, issuer=#{issuer.inspect}>"
      def ==(other) = Certificate === other && to_der == other.to_der
    end

    # What a verification found, as a verify_callback sees it.
    class StoreContext
      attr_reader :chain
      attr_accessor :error

      def initialize(chain, error)
        @chain = chain
        @error = error
      end

      def current_cert = chain.first
      def error_depth = 0
      def error_string = OUTCOMES.fetch(error, "unknown certificate verification error")
    end

    class Store
      attr_reader :error, :error_string

      def initialize
        @__roots = []
      end

      def add_cert(certificate) = tap { @__roots << certificate.to_der }

      def add_file(path)
        Certificate.load_file(path).each { add_cert(it) }
        self
      rescue SystemCallError, CertificateError => e
        raise StoreError, "X509_LOOKUP_load_file: #{e.message}"
      end

      # As in OpenSSL, only the files named after the hash of their subject count.
      def add_path(folder)
        Dir.glob("*.[0-9]", base: folder).grep(/\A\h{8}\.\d\z/).map { File.join(folder, it) }.each do |path|
          add_file(path) if File.file?(path)
        end
        self
      end

      def set_default_paths
        file = ENV.fetch(DEFAULT_CERT_FILE_ENV, DEFAULT_CERT_FILE)
        if File.file?(file)
          add_file(file)
        elsif !ENV.key?(DEFAULT_CERT_FILE_ENV)
          @__roots.concat(Primitive.x509_platform_roots)
        end
        ENV[DEFAULT_CERT_DIR_ENV]&.split(":")&.each { add_path(it) }
        nil
      end

      def verify(certificate, intermediates = nil)
        chain = [certificate, *intermediates].map(&:to_der).uniq
        @error = Primitive.x509_verify(chain, @__roots)
        @error_string = OUTCOMES[@error]
        @error == V_OK
      end

      private def initialize_copy(_original) = @__roots = @__roots.dup
    end
  end
end
