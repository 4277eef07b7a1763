# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class BNError < OpenSSLError; end

  # An Integer that can change. The library does what is slow or must take constant time.
  class BN
    include Comparable

    CONSTTIME = 4

    class << self
      def rand(bits, fill = 0, odd = false) = computed { Lib.BN_rand(it, bits, fill, !!odd) }
      def rand_range(limit) = computed { Lib.BN_rand_range(it, limit) }
      alias pseudo_rand rand
      alias pseudo_rand_range rand_range

      def generate_prime(bits, safe = true, step = nil, remainder = nil)
        computed { Lib.BN_generate_prime_ex(it, bits, safe != false, step, remainder) }
      end

      private def computed = new(Lib.BN_value(Lib.BN_new.tap { yield it }))
    end

    def initialize(value, base = 10)
      raise ArgumentError, "invalid value" if value.nil?

      @__flags = 0
      store(Integer === value || BN === value ? value.to_i : parse(Primitive.to_str(value).b, Primitive.to_long(base)))
    end

    def to_i = @__number
    alias to_int to_i
    def to_bn = self
    def hash = [BN, @__number].hash
    def eql?(other) = BN === other && @__number == other.to_i
    def ==(other) = (BN === other || Integer === other) && @__number == other.to_i
    alias === ==
    def cmp(other) = @__number <=> number(other)
    alias <=> cmp
    def ucmp(other) = @__number.abs <=> number(other).abs
    def copy(other) = store(number(other))
    def pretty_print(printer) = printer.object_group(self) { printer.text(" #{@__number}") }

    def coerce(other)
      case other
      when String then [other, to_s]
      when Integer then [other, @__number]
      else raise TypeError, "Don't know how to coerce"
      end
    end

    def to_s(base = 10)
      sign = negative? ? "-" : ""
      case Primitive.to_long(base)
      when 0 then mpi
      when 2 then zero? ? "".b : [hex].pack("H*")
      when 10 then @__number.to_s
      when 16 then zero? ? +"0" : sign + hex.upcase
      else raise ArgumentError, "invalid radix: #{base}"
      end
    end

    def num_bits = @__number.abs.bit_length
    def num_bytes = (num_bits + 7) / 8
    def zero? = @__number == 0
    def one? = @__number == 1
    def odd? = @__number.odd?
    def negative? = @__number < 0
    def prime?(_checks = nil) = Lib.BN_check_prime(self)
    def prime_fasttest?(_checks = nil, _trial_division = nil) = prime?
    def get_flags(mask) = @__flags & Primitive.to_long(mask)

    def set_flags(flags)
      @__flags |= Primitive.to_long(flags)
      nil
    end

    def +@ = BN.new(@__number)
    def -@ = BN.new(-@__number)
    def abs = BN.new(@__number.abs)
    def sqr = self * self
    def +(other) = BN.new(@__number + number(other))
    def -(other) = BN.new(@__number - number(other))
    def *(other) = BN.new(@__number * number(other))
    def **(other) = BN.new(@__number**number(other).abs)
    def %(other) = BN.new(@__number.remainder(divisor(other)))
    def /(other) = (self % other).then { [BN.new((@__number - it.to_i) / number(other)), it] }
    def gcd(other) = BN.new(@__number.gcd(number(other)))
    def mod_add(other, modulus) = reduced(self + other, modulus)
    def mod_sub(other, modulus) = reduced(self - other, modulus)
    def mod_mul(other, modulus) = reduced(self * other, modulus)
    def mod_sqr(modulus) = reduced(sqr, modulus)
    def mod_inverse(modulus) = BN.new(Lib.BN_mod_inverse(self, modulus, Lib.BN_CTX_new))
    def mod_sqrt(modulus) = BN.new(Lib.BN_mod_sqrt(self, modulus, Lib.BN_CTX_new))

    def mod_exp(exponent, modulus)
      secret = [self, exponent, modulus].any? { BN === it && it.get_flags(CONSTTIME) != 0 }
      function = secret ? :BN_mod_exp_mont_consttime : :BN_mod_exp
      BN.__send__(:computed) { Lib.__send__(function, it, self, exponent, modulus, Lib.BN_CTX_new) }
    end

    # These work on the magnitude, and keep the sign.
    def bit_set?(index) = @__number.abs[Primitive.to_long(index)] == 1
    def set_bit!(index) = change { it | 1 << count(index) }
    def lshift!(bits) = change { it << count(bits) }
    def rshift!(bits) = change { it >> count(bits) }
    def <<(bits) = dup.lshift!(bits)
    def >>(bits) = dup.rshift!(bits)
    def clear_bit!(index) = change { it & ~(1 << within_words(index)) }
    def mask_bits!(bits) = change { it & (1 << within_words(bits)) - 1 }

    private

    def store(value)
      @__number = value
      self
    end

    def change = store(yield(@__number.abs) * (negative? ? -1 : 1))
    def number(value) = BN === value || Integer === value ? value.to_i : raise(TypeError, "Cannot convert into OpenSSL::BN")
    def divisor(value) = number(value).nonzero? || raise(BNError, "div by zero")
    def reduced(value, modulus) = BN.new(value.to_i % divisor(modulus).abs)
    def count(bits) = (bits = Primitive.to_long(bits)).between?(0, 2**31 - 1) ? bits : raise(BNError, "invalid shift")
    def within_words(bits) = count(bits) / 64 < (num_bits + 63) / 64 ? count(bits) : raise(BNError, "invalid length")
    def hex = @__number.abs.to_s(16).rjust(2 * num_bytes, "0")

    def mpi
      digits = to_s(2)
      digits.prepend("\0") if !zero? && num_bits % 8 == 0
      digits.setbyte(0, digits.getbyte(0) | 0x80) if negative?
      [digits.bytesize, digits].pack("Na*")
    end

    def parse(text, base)
      raise ArgumentError, "string contains null byte" if base >= 10 && text.include?("\0")

      case base
      when 0 then Lib.BN_mpi2bn(text)
      when 2 then text.unpack1("H*").hex
      when 10, 16 then text[base == 10 ? /\A-?\d+/ : /\A-?\h+/]&.to_i(base) || raise(BNError)
      else raise ArgumentError, "invalid radix: #{base}"
      end
    end
  end
end
