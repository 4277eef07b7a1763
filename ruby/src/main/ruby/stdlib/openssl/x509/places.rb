# frozen_string_literal: true

module OpenSSL
  module X509
    DEFAULT_CERT_AREA = Lib.X509_get_default_cert_area.freeze
    DEFAULT_CERT_DIR = Lib.X509_get_default_cert_dir.freeze
    DEFAULT_CERT_FILE = Lib.X509_get_default_cert_file.freeze
    DEFAULT_PRIVATE_DIR = Lib.X509_get_default_private_dir.freeze
  end
end
