package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.numeric.Coercion;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.FloatParser;
import balas.ruby.core.numeric.IntegerParser;
import balas.ruby.core.numeric.Integers;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;

/** Numbers, and their C forms. */
@Forwards(
    """
    VALUE rb_Float(VALUE) = Kernel.Float
    VALUE rb_Integer(VALUE) = Kernel.Integer
    VALUE rb_Rational(VALUE, VALUE) = Kernel.Rational
    VALUE rb_rational_new(VALUE, VALUE) = Kernel.Rational
    VALUE rb_rational_raw(VALUE, VALUE) = Kernel.Rational
    VALUE rb_rational_num(VALUE) = numerator
    VALUE rb_rational_den(VALUE) = denominator
    VALUE rb_Complex(VALUE, VALUE) = Kernel.Complex
    VALUE rb_complex_new(VALUE, VALUE) = Complex.rect
    VALUE rb_complex_raw(VALUE, VALUE) = Complex.rect
    VALUE rb_complex_real(VALUE) = real
    VALUE rb_complex_imag(VALUE) = imaginary
    VALUE rb_big2str(VALUE, int) = to_s
    VALUE rb_fix2str(VALUE, int) = to_s
    VALUE rb_big_cmp(VALUE, VALUE) = <=>
    VALUE rb_big_eq(VALUE, VALUE) = ==
    VALUE rb_big_plus(VALUE, VALUE) = +
    VALUE rb_big_minus(VALUE, VALUE) = -
    VALUE rb_big_mul(VALUE, VALUE) = *
    VALUE rb_big_div(VALUE, VALUE) = /
    VALUE rb_big_modulo(VALUE, VALUE) = %
    VALUE rb_big_divmod(VALUE, VALUE) = divmod
    VALUE rb_big_pow(VALUE, VALUE) = **
    VALUE rb_big_and(VALUE, VALUE) = &
    VALUE rb_big_or(VALUE, VALUE) = |
    VALUE rb_big_xor(VALUE, VALUE) = ^
    VALUE rb_big_lshift(VALUE, VALUE) = <<
    VALUE rb_big_rshift(VALUE, VALUE) = >>
    VALUE rb_int_positive_pow(long, unsigned long) = **
    """)
final class NumberApi {
  private static final BigInteger WORDS = BigInteger.ONE.shiftLeft(Long.SIZE);

  private NumberApi() {}

  @Api(
      value = {"VALUE rb_int2big(long)", "VALUE rb_ll2big(long long)"},
      effect = Api.Effect.QUIET)
  static Object signed(long number) {
    return number;
  }

  @Api(
      value = {"VALUE rb_uint2big(unsigned long)", "VALUE rb_ull2big(unsigned long long)"},
      effect = Api.Effect.QUIET)
  static Object unsigned(long bits) {
    return bits >= 0 ? bits : BigInteger.valueOf(bits).add(WORDS);
  }

  @Api(value = "VALUE rb_float_new_in_heap(double)", effect = Api.Effect.QUIET)
  static Object real(double number) {
    return number;
  }

  @Api("VALUE rb_dbl2big(double)")
  static Object truncate(Context ctx, double number) {
    return Integers.fromDouble(ctx, number);
  }

  @Api({"long rb_num2long(VALUE)", "long rb_big2long(VALUE)"})
  static long toLong(Context ctx, Object object) {
    return Convert.toLong(ctx, object);
  }

  @Api({"unsigned long rb_num2ulong(VALUE)", "unsigned long rb_big2ulong(VALUE)"})
  static long toUnsignedLong(Context ctx, Object object) {
    return toWord(ctx, object, "unsigned long", true);
  }

  @Api({"long long rb_num2ll(VALUE)", "long long rb_big2ll(VALUE)"})
  static long toLongLong(Context ctx, Object object) {
    return toWord(ctx, plain(ctx, object), "long long", false);
  }

  @Api({"unsigned long long rb_num2ull(VALUE)", "unsigned long long rb_big2ull(VALUE)"})
  static long toUnsignedLongLong(Context ctx, Object object) {
    return toWord(ctx, plain(ctx, object), "unsigned long long", true);
  }

  private static Object plain(Context ctx, Object object) {
    if (object == NIL || object instanceof Boolean || object instanceof RubyString) {
      throw ctx.errors.typeError(
          "no implicit conversion from "
              + (object == NIL ? "nil" : object instanceof Boolean ? "boolean" : "string"));
    }
    return object;
  }

  private static long toWord(Context ctx, Object object, String type, boolean unsigned) {
    if (object == NIL
        || (object instanceof Double real
            && !(real >= -0x1p63 && real < (unsigned ? 0x1p64 : 0x1p63)))) {
      return Convert.toLong(ctx, object);
    }
    BigInteger number = Integers.big(Convert.toInteger(ctx, object));
    if (number.bitLength() > (unsigned && number.signum() > 0 ? Long.SIZE : Long.SIZE - 1)) {
      throw ctx.errors.rangeError(
          unsigned && number.signum() < 0 && number.bitLength() == Long.SIZE
              ? "bignum out of range of " + type
              : "bignum too big to convert into '" + type + "'");
    }
    return number.longValue();
  }

  private static long within(Context ctx, long number, long least, long most, String type) {
    if (number < least || number > most) {
      throw ctx.errors.rangeError(
          "integer "
              + number
              + " too "
              + (number < 0 ? "small" : "big")
              + " to convert to '"
              + type
              + "'");
    }
    return number;
  }

  @Api({"long rb_num2int(VALUE)", "long rb_fix2int(VALUE)"})
  static long toInt(Context ctx, Object object) {
    return checkInt(ctx, toLong(ctx, object));
  }

  @Api("noreturn rb_out_of_int(long)")
  static long checkInt(Context ctx, long number) {
    return within(ctx, number, Integer.MIN_VALUE, Integer.MAX_VALUE, "int");
  }

  @Api({"unsigned long rb_num2uint(VALUE)", "unsigned long rb_fix2uint(VALUE)"})
  static long toUnsignedInt(Context ctx, Object object) {
    return within(ctx, toLong(ctx, object), Integer.MIN_VALUE, 0xffffffffL, "unsigned int");
  }

  @Api("short rb_num2short(VALUE)")
  static long toShort(Context ctx, Object object) {
    return within(ctx, toLong(ctx, object), Short.MIN_VALUE, Short.MAX_VALUE, "short");
  }

  @Api("unsigned short rb_num2ushort(VALUE)")
  static long toUnsignedShort(Context ctx, Object object) {
    return within(ctx, toLong(ctx, object), Short.MIN_VALUE, 0xffff, "unsigned short");
  }

  @Api("char balas_to_char(VALUE)")
  static long toChar(Context ctx, Object object) {
    return object instanceof RubyString text && text.length > 0
        ? text.byteAt(0)
        : toInt(ctx, object);
  }

  @Api({"double rb_num2dbl(VALUE)", "double rb_big2dbl(VALUE)"})
  static double toDouble(Context ctx, Object object) {
    if (object == NIL || object instanceof Boolean || object instanceof RubyString) {
      throw ctx.errors.typeError(
          "no implicit conversion to float from "
              + (object instanceof RubyString ? "string" : object));
    }
    return object instanceof Double number
        ? number
        : object instanceof Number
            ? Convert.toDouble(ctx, object)
            : (Double)
                ObjectApi.convert(ctx, object, Shared.T_FLOAT, "Float", RubySymbol.of("to_f"));
  }

  @Api("VALUE rb_to_float(VALUE)")
  static Object toFloat(Context ctx, Object object) {
    return Convert.toDouble(ctx, object);
  }

  @Api("VALUE rb_to_int(VALUE)")
  static Object toInteger(Context ctx, Object object) {
    return Convert.toInteger(ctx, object);
  }

  @Api("VALUE rb_check_to_integer(VALUE, const char *)")
  static Object tryInteger(Context ctx, Object object, RubySymbol method) {
    Object converted =
        Values.isInteger(object) ? object : Dispatch.callIfDefined(ctx, object, method);
    return converted != null && Values.isInteger(converted) ? converted : NIL;
  }

  @Api("VALUE rb_check_to_int(VALUE)")
  static Object tryInt(Context ctx, Object object) {
    return tryInteger(ctx, object, Names.TO_INT);
  }

  @Api("VALUE rb_str_to_inum(VALUE, int, int)")
  static Object parse(Context ctx, Object text, int base, boolean strict) {
    return IntegerParser.parse(ctx, Convert.toStr(ctx, text), base, strict);
  }

  @Api("VALUE rb_str2inum(VALUE, int)")
  static Object parseInBase(Context ctx, Object text, int base) {
    return parse(ctx, text, base, base == 0);
  }

  @Api("VALUE rb_cstr_to_inum(const char *, int, int)")
  static Object parseBytes(Caller c, long text, int base, boolean strict) {
    return parse(c.ctx, c.stringAt(text), base, strict);
  }

  @Api("VALUE rb_cstr2inum(const char *, int)")
  static Object parseBytesInBase(Caller c, long text, int base) {
    return parseBytes(c, text, base, base == 0);
  }

  @Api("double rb_str_to_dbl(VALUE, int)")
  static double parseFloat(Context ctx, Object text, boolean strict) {
    return FloatParser.parse(ctx, Convert.toStr(ctx, text), strict);
  }

  @Api("double rb_cstr_to_dbl(const char *, int)")
  static double parseFloatBytes(Caller c, long text, boolean strict) {
    return parseFloat(c.ctx, c.stringAt(text), strict);
  }

  @Api("int rb_cmpint(VALUE, VALUE, VALUE)")
  static int sign(Context ctx, Object result, Object one, Object other) {
    return Integer.signum(Comparisons.toSign(ctx, result, one, other));
  }

  @Api("noreturn rb_cmperr(VALUE, VALUE)")
  static void incomparable(Context ctx, Object one, Object other) {
    throw Comparisons.failure(ctx, one, other);
  }

  @Api("VALUE rb_num_coerce_bin(VALUE, VALUE, ID)")
  static Object coerceAndApply(Context ctx, Object left, Object right, RubySymbol operator) {
    return Coercion.apply(ctx, left, operator, right);
  }

  @Api("VALUE rb_num_coerce_cmp(VALUE, VALUE, ID)")
  static Object coerceAndCompare(Context ctx, Object left, Object right, RubySymbol operator) {
    return Coercion.applyIfPossible(ctx, left, operator, right);
  }

  @Api("VALUE rb_num_coerce_relop(VALUE, VALUE, ID)")
  static Object coerceAndRelate(Context ctx, Object left, Object right, RubySymbol operator) {
    return Coercion.relate(ctx, left, operator, right);
  }

  @Api("VALUE rb_num_coerce_bit(VALUE, VALUE, ID)")
  static Object coerceBits(Context ctx, Object left, Object right, RubySymbol operator) {
    return Coercion.applyToBits(ctx, left, operator, right);
  }

  private static BigInteger big(Context ctx, Object object) {
    return Integers.big(Convert.toInteger(ctx, object));
  }

  @Api("size_t rb_absint_size(VALUE, int *)")
  static long byteSize(Context ctx, Object object, long spareBits) {
    int bits = big(ctx, object).abs().bitLength();
    if (spareBits != 0) {
      Memory.setInteger(spareBits, -bits & 7);
    }
    return (bits + 7) / 8;
  }

  @Api("size_t rb_absint_numwords(VALUE, size_t, size_t *)")
  static long wordSize(Context ctx, Object object, long wordBits, long spareBits) {
    long bits = big(ctx, object).abs().bitLength();
    if (wordBits != 0 && spareBits != 0) {
      Memory.setWord(spareBits, Math.floorMod(-bits, wordBits));
    }
    return wordBits == 0 ? -1 : Math.ceilDiv(bits, wordBits);
  }

  @Api("int rb_absint_singlebit_p(VALUE)")
  static boolean isPowerOfTwo(Context ctx, Object object) {
    return big(ctx, object).abs().bitCount() == 1;
  }

  /** Where the byte of that significance goes. */
  private static long placeOf(long words, int index, int count, int size, int flags) {
    int word = (flags & Shared.PACK_MSWORD_FIRST) != 0 ? count - 1 - index / size : index / size;
    return words
        + (long) word * size
        + ((flags & Shared.PACK_MSBYTE_FIRST) != 0 ? size - 1 - index % size : index % size);
  }

  private static void refuseNails(Context ctx, long nails) {
    if (nails != 0) {
      throw ctx.errors.notImplemented("packing an Integer with nails");
    }
  }

  /** Returns the sign, doubled if the number does not fit. */
  @Api("int rb_integer_pack(VALUE, void *, size_t, size_t, size_t, int)")
  static int pack(
      Context ctx, Object object, long words, int count, int size, long nails, int flags) {
    refuseNails(ctx, nails);
    BigInteger number = big(ctx, object);
    BigInteger packed = (flags & Shared.PACK_2COMP) != 0 ? number : number.abs();
    byte[] bytes = packed.toByteArray();
    byte[] extension = {(byte) (packed.signum() < 0 ? -1 : 0)};
    for (int i = 0; i < count * size; i++) {
      boolean present = i < bytes.length;
      Memory.write(
          placeOf(words, i, count, size, flags),
          present ? bytes : extension,
          present ? bytes.length - 1 - i : 0,
          1);
    }
    return number.signum() * (packed.bitLength() > (long) Byte.SIZE * count * size ? 2 : 1);
  }

  @Api("VALUE rb_integer_unpack(const void *, size_t, size_t, size_t, int)")
  static Object unpack(Context ctx, long words, int count, int size, long nails, int flags) {
    refuseNails(ctx, nails);
    byte[] bytes = new byte[count * size];
    for (int i = 0; i < bytes.length; i++) {
      bytes[bytes.length - 1 - i] = Memory.read(placeOf(words, i, count, size, flags), 1)[0];
    }
    BigInteger number = new BigInteger(1, bytes);
    boolean negative = (flags & Shared.PACK_NEGATIVE) != 0;
    if ((flags & Shared.PACK_2COMP) == 0) {
      return Values.normalize(negative ? number.negate() : number);
    }
    negative |= bytes.length > 0 && bytes[0] < 0;
    return Values.normalize(
        negative ? number.subtract(BigInteger.ONE.shiftLeft(Byte.SIZE * bytes.length)) : number);
  }

  @Api("VALUE rb_check_to_float(VALUE)")
  static Object tryFloat(Context ctx, Object object) {
    return ctx.isA(object, ctx.classes.numeric) ? toFloat(ctx, object) : NIL;
  }
}
