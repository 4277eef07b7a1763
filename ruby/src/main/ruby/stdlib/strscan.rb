# frozen_string_literal: true

class StringScanner
  class Error < StandardError; end

  Version = "3.1.6"
  Id = "$Id$"

  def self.must_C_version = self
end

unless Object.const_defined?(:ScanError)
  ScanError = StringScanner::Error
  Object.deprecate_constant :ScanError
end

require "strscan/strscan"
