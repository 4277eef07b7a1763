# frozen_string_literal: true

class BigDecimal
  VERSION = "4.1.3"
  BASE = 1_000_000_000

  EXCEPTION_ALL = 255
  EXCEPTION_INFINITY = EXCEPTION_OVERFLOW = 1
  EXCEPTION_NaN = 2
  EXCEPTION_UNDERFLOW = 4
  EXCEPTION_ZERODIVIDE = 16
  ROUND_MODE = 256
  ROUND_UP, ROUND_DOWN, ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN = *1..7
  SIGN_NaN, SIGN_POSITIVE_ZERO, SIGN_POSITIVE_FINITE, SIGN_POSITIVE_INFINITE = *0..3
  SIGN_NEGATIVE_INFINITE, SIGN_NEGATIVE_FINITE, SIGN_NEGATIVE_ZERO = *-3..-1

  class << self
    undef_method :new

    def double_fig = 16
    def interpret_loosely(text) = Primitive.decimal_parse(text, false)

    def _load(data)
      raise TypeError, "load failed: invalid character in the marshaled string" unless /\A\d*:/ =~ data

      BigDecimal($')
    end

    def limit(digits = nil) = Primitive.decimal_limit(nil).tap { Primitive.decimal_limit(digits) }

    def mode(which, value = nil)
      raise TypeError, "wrong argument type #{which.class} (expected Integer)" unless Integer === which
      return Primitive.decimal_rounding(value) if which == ROUND_MODE
      raise ArgumentError, "first argument for BigDecimal.mode invalid" unless which.anybits?(EXCEPTION_ALL)

      flags = Primitive.decimal_exceptions(nil)
      known = EXCEPTION_INFINITY | EXCEPTION_NaN | EXCEPTION_UNDERFLOW | EXCEPTION_ZERODIVIDE
      case value
      when nil then flags
      when true then Primitive.decimal_exceptions(flags | (which & known))
      when false then Primitive.decimal_exceptions(flags & ~which)
      else raise ArgumentError, "second argument must be true or false"
      end
    end

    def save_exception_mode
      saved = Primitive.decimal_exceptions(nil)
      yield
    ensure
      Primitive.decimal_exceptions(saved)
    end

    def save_rounding_mode
      saved = Primitive.decimal_rounding(nil)
      yield
    ensure
      Primitive.decimal_rounding(saved)
    end

    def save_limit
      saved = Primitive.decimal_limit(nil)
      yield
    ensure
      Primitive.decimal_limit(saved)
    end
  end

  def +@ = self
  def clone = self
  alias dup clone
  def nonzero? = zero? ? nil : self
  def precision_scale = [precision, scale]
end

module Kernel
  module_function def BigDecimal(value, digits = nil, exception: true)
    Primitive.decimal_from(value, digits)
  rescue ArgumentError, TypeError
    raise if exception
  end
end
