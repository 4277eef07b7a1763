# frozen_string_literal: true

module OpenSSL
  module SSL
    class SSLContext
      # Reading it takes a tenth of a second, so that waits until it is needed.
      DEFAULT_CERT_STORE = X509::Store.new.tap(&:set_default_paths)
    end
  end
end
