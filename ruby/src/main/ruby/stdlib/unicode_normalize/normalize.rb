# frozen_string_literal: true

# What String's methods call on CRuby, and some gems call directly.
module UnicodeNormalize
  def self.normalize(string, form = :nfc) = string.unicode_normalize(form)
  def self.normalized?(string, form = :nfc) = string.unicode_normalized?(form)
end
