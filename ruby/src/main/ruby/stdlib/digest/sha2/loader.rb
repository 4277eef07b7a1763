# frozen_string_literal: true

require "digest"

module Digest
  class SHA256 < Base
    Primitive.digest_implement(self, "SHA-256", 64)
  end

  class SHA384 < Base
    Primitive.digest_implement(self, "SHA-384", 128)
  end

  class SHA512 < Base
    Primitive.digest_implement(self, "SHA-512", 128)
  end
end
