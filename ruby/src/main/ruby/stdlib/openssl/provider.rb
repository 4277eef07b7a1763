# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class Provider
    include Wrapper

    class ProviderError < OpenSSLError; end

    class << self
      undef_method :new

      def load(name) = Wrapper.around(self, Lib.OSSL_PROVIDER_load(name)).tap { Algorithms.forget }

      def provider_names
        names = []
        Lib.OSSL_PROVIDER_do_all { |_, provider| !!(names << Lib.OSSL_PROVIDER_get0_name(provider)) }
        names
      end
    end

    def name = Lib.OSSL_PROVIDER_get0_name(loaded)
    def inspect = "#<#{self.class} #{@__handle ? "name=\"#{name}\"" : "unloaded provider"}>"

    def unload
      Lib.OSSL_PROVIDER_unload(loaded)
      Algorithms.forget
      @__handle = nil
      true
    end

    private def loaded = @__handle || raise(ProviderError, "Provider already unloaded.")
  end
end
