require "rbconfig"

# The sizes and ranges of C's types on a 64-bit Unix. A Fixnum is whatever fits a Java long.
module RbConfig
  SIZEOF = {
    "char" => 1, "short" => 2, "int" => 4, "long" => 8, "long long" => 8,
    "float" => 4, "double" => 8, "void*" => 8, "size_t" => 8, "off_t" => 8, "time_t" => 8,
    "ptrdiff_t" => 8, "ssize_t" => 8, "intptr_t" => 8, "uintptr_t" => 8, "intmax_t" => 8,
    **[8, 16, 32, 64].flat_map { |bits| [["int#{bits}_t", bits / 8], ["uint#{bits}_t", bits / 8]] }.to_h
  }.freeze

  limits = { "FIXNUM_MAX" => 2**63 - 1, "FIXNUM_MIN" => -(2**63) }
  types = { "CHAR" => "char", "SHRT" => "short", "INT" => "int", "LONG" => "long", "LLONG" => "long long" }
  %w[INT8 INT16 INT32 INT64 INTPTR INTMAX].each { |name| types[name] = "#{name.downcase}_t" }
  types.each do |name, type|
    half = 2**(8 * SIZEOF[type] - 1)
    limits.update("#{name}_MAX" => half - 1, "#{name}_MIN" => -half, "U#{name}_MAX" => 2 * half - 1)
  end
  { "SCHAR" => "CHAR", "PTRDIFF" => "LONG" }.each do |name, same|
    limits.update("#{name}_MAX" => limits["#{same}_MAX"], "#{name}_MIN" => limits["#{same}_MIN"])
  end
  LIMITS = limits.update("SIZE_MAX" => limits["ULONG_MAX"], "SSIZE_MAX" => limits["LONG_MAX"]).freeze
end
