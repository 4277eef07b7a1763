# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # For the classes that can be made again from their DER.
  module Marshal
    module ClassMethods
      def _load(der) = new(der)
    end

    def self.included(type) = type.extend(ClassMethods)
    def _dump(_depth) = to_der
  end
end
