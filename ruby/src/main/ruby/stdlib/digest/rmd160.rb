# frozen_string_literal: true

require "digest"

class Digest::RMD160 < Digest::Base
  Primitive.digest_implement(self, "RIPEMD160", 64)
end
