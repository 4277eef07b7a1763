# frozen_string_literal: true

require "digest"

class Digest::SHA1 < Digest::Base
  Primitive.digest_implement(self, "SHA-1", 64)
end
