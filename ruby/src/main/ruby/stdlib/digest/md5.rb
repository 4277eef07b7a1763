# frozen_string_literal: true

require "digest"

class Digest::MD5 < Digest::Base
  Primitive.digest_implement(self, "MD5", 64)
end
