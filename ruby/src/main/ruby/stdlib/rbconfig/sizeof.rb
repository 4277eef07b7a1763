require "rbconfig"

# The sizes and ranges of C's types on a 64-bit Unix. A Fixnum is whatever fits a Java long.
module RbConfig
  SIZEOF = {
    "char" => 1, "short" => 2, "int" => 4, "long" => 8, "long long" => 8,
    "float" => 4, "double" => 8, "void*" => 8, "size_t" => 8, "off_t" => 8, "time_t" => 8,
  }.freeze

  limits = { "FIXNUM_MAX" => 2**63 - 1, "FIXNUM_MIN" => -(2**63) }
  { "SHRT" => "short", "INT" => "int", "LONG" => "long", "LLONG" => "long long" }.each do |name, type|
    half = 2**(8 * SIZEOF[type] - 1)
    limits.update("#{name}_MAX" => half - 1, "#{name}_MIN" => -half, "U#{name}_MAX" => 2 * half - 1)
  end
  LIMITS = limits.freeze
end
