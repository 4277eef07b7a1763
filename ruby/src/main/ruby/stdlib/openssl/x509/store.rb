# frozen_string_literal: true

module OpenSSL
  module X509
    # What is trusted.
    class Store
      include Wrapper

      attr_reader :verify_callback, :error, :error_string, :chain

      def initialize(*ignored)
        warn "OpenSSL::X509::Store.new does not take any arguments", uplevel: 1 unless ignored.empty?
        @__handle = Lib.X509_STORE_new
      end

      def add_cert(certificate) = Lib.X509_STORE_add_cert(self, certificate) && self
      def add_crl(crl) = Lib.X509_STORE_add_crl(self, crl) && self
      def add_file(path) = Lib.X509_STORE_load_file(self, Primitive.to_str(path)) && self
      def add_path(path) = Primitive.to_str(path).split(":").each { Lib.X509_STORE_load_path(self, it) } && self

      %i[flags purpose trust].each { |name| define_method(:"#{name}=") { |value| Lib.__send__(:"X509_STORE_set_#{name}", self, value) } }

      def verify_callback=(callback)
        Lib.X509_STORE_set_verify_cb(self)
        @verify_callback = callback
      end

      def time=(time)
        Lib.X509_VERIFY_PARAM_set_time(Lib.X509_STORE_get0_param(self), Convert.seconds(time))
      end

      # The library would read the process's variables, which are not ENV's. Like it, this passes over what is missing.
      def set_default_paths
        file, folders = ENV.values_at(DEFAULT_CERT_FILE_ENV, DEFAULT_CERT_DIR_ENV)
        Lib.X509_STORE_load_system_file(self) unless file
        Lib.X509_STORE_load_system_folder(self) unless folders
        add_path(folders) if folders
        add_file(file) if file
        nil
      rescue StoreError
        nil
      end

      def verify(certificate, untrusted = nil, &callback)
        context = StoreContext.new(self, certificate, untrusted)
        verdict = context.__send__(:verify_with, callback || verify_callback)
        @error, @error_string, @chain = context.error, context.error_string, context.chain
        verdict
      end
    end

    # One verification.
    class StoreContext
      include Wrapper

      def initialize(store, certificate = nil, untrusted = nil)
        @__handle = Lib.X509_STORE_CTX_new
        Lib.X509_STORE_CTX_init(self, Convert.expect(store, Store), certificate, untrusted)
        @__callback = store.verify_callback
      end

      def verify = verify_with(@__callback)
      def chain = Wrapper.each_around(Certificate, Lib.X509_STORE_CTX_get0_chain(self))
      def current_cert = Wrapper.around(Certificate, Lib.X509_STORE_CTX_get_current_cert(self))
      def current_crl = Wrapper.around(CRL, Lib.X509_STORE_CTX_get0_current_crl(self))
      def error = Lib.X509_STORE_CTX_get_error(self)
      def error_string = Lib.X509_verify_cert_error_string(error)
      def error_depth = Lib.X509_STORE_CTX_get_error_depth(self)
      def cleanup = warn("OpenSSL::X509::StoreContext#cleanup is deprecated with no replacement", uplevel: 1)

      %i[flags purpose trust error].each { |name| define_method(:"#{name}=") { |value| Lib.__send__(:"X509_STORE_CTX_set_#{name}", self, value) } }

      def time=(time)
        Lib.X509_STORE_CTX_set_time(self, Convert.seconds(time))
      end

      private

      def verify_with(callback)
        Lib.X509_STORE_CTX_set_verify_cb(self) if callback
        Lib.X509_verify_cert(self, &Convert.judging(callback))
      end

      # The program has the last word on each certificate, and only true accepts one.
      def judge(callback, sound)
        return sound unless callback

        accepted = begin
          callback.call(sound, self) == true
        rescue StandardError
          warn "exception in verify_callback is ignored", uplevel: 0
          false
        end
        self.error = accepted ? V_OK : V_ERR_CERT_REJECTED if accepted || error == V_OK
        accepted
      end
    end
  end
end
