package balas.ruby.stdlib.openssl;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** The types that are plain values to Ruby, and are converted whenever they cross. */
enum Plain implements NativeType {
  /** A String. */
  TEXT("CRYPTO_free", "CRYPTO_strdup"),
  /** An Integer, or on the way in an OpenSSL::BN. */
  BIGNUM("BN_clear_free", "BN_dup"),
  /** The same. */
  ASN1_INTEGER("ASN1_STRING_free", "ASN1_STRING_dup"),
  /** Seconds since the epoch; nil if it is not a time. */
  ASN1_TIME("ASN1_STRING_free", "ASN1_STRING_dup"),
  /** A String. */
  ASN1_STRING("ASN1_STRING_free", "ASN1_STRING_dup"),
  /** Numbers with dots, or on the way in a name. */
  ASN1_OBJECT("ASN1_OBJECT_free", "OBJ_dup"),
  /** A name and a value. It only comes out, and is never ours. */
  CONF_VALUE("", ""),
  /** The same, with a name alone. */
  OBJ_NAME("", "");

  private static final RubySymbol BN_VALUE = RubySymbol.of("__number");
  private static final int SIZE_OF_TM = 64;

  private final String destructor;
  private final String copier;

  Plain(String destructor, String copier) {
    this.destructor = destructor;
    this.copier = copier;
  }

  @Override
  public long lend(Call call, Object value) {
    Context ctx = call.ctx;
    return switch (this) {
      case TEXT -> call.scratch.copy(withoutNul(ctx, value));
      case BIGNUM -> made(call, bignum(call, value));
      case ASN1_INTEGER -> made(call, Libssl.call("BN_to_ASN1_INTEGER", BIGNUM.lend(call, value)));
      case ASN1_TIME -> made(call, Libssl.call("ASN1_TIME_set", 0, Convert.toLong(ctx, value)));
      case ASN1_OBJECT -> made(call, Libssl.call("OBJ_txt2obj", TEXT.lend(call, value)));
      case ASN1_STRING -> {
        RubyString bytes = Convert.toStr(ctx, value);
        long string = made(call, Libssl.call("ASN1_OCTET_STRING_new"));
        Libssl.call("ASN1_STRING_set", string, call.scratch.copy(bytes), bytes.length);
        yield string;
      }
      case CONF_VALUE, OBJ_NAME -> throw new IllegalStateException(this + " only comes out");
    };
  }

  private long made(Call call, long address) {
    return call.scratch.freeLater(destructor, call.check(address));
  }

  private static RubyString withoutNul(Context ctx, Object value) {
    RubyString text = Convert.toStr(ctx, value);
    for (int i = 0; i < text.length; i++) {
      if (text.byteAt(i) == 0) {
        throw ctx.errors.argumentError("string contains null byte");
      }
    }
    return text;
  }

  private static long bignum(Call call, Object value) {
    Object integer =
        value instanceof RubyBasicObject object && !Values.isInteger(value)
            ? object.getField(BN_VALUE)
            : value;
    if (integer == null || !Values.isInteger(integer)) {
      throw call.ctx.errors.typeError("Cannot convert into OpenSSL::BN");
    }
    BigInteger number = Integers.big(integer);
    byte[] digits = number.abs().toByteArray();
    long bignum =
        call.check(
            Libssl.call("BN_bin2bn", call.scratch.copy(digits, 0, digits.length), digits.length));
    Libssl.call("BN_set_negative", bignum, number.signum() < 0 ? 1 : 0);
    return bignum;
  }

  @Override
  public Object view(Call call, long address) {
    Context ctx = call.ctx;
    return switch (this) {
      case TEXT -> OpenSslLibrary.binary(ctx, Libssl.text(address));
      case BIGNUM -> {
        long digits = call.scratch.allocate(((int) Libssl.call("BN_num_bits", address) + 7) / 8);
        int length = (int) Libssl.call("BN_bn2bin", address, digits);
        BigInteger size = new BigInteger(1, Libssl.bytes(digits, length));
        yield Values.normalize(
            (int) Libssl.call("BN_is_negative", address) == 0 ? size : size.negate());
      }
      case ASN1_INTEGER ->
          BIGNUM.adopt(call, call.check(Libssl.call("ASN1_INTEGER_to_BN", address)));
      case ASN1_TIME -> seconds(call.scratch.allocate(SIZE_OF_TM), address);
      case ASN1_STRING ->
          Libssl.string(
              ctx,
              Libssl.call("ASN1_STRING_get0_data", address),
              (int) Libssl.call("ASN1_STRING_length", address));
      case ASN1_OBJECT -> {
        int length = Math.max((int) Libssl.call("OBJ_obj2txt", 0, 0, address, 1), 0);
        long text = call.scratch.allocate(length);
        Libssl.call("OBJ_obj2txt", text, length + 1L, address, 1);
        yield Libssl.string(ctx, text, length);
      }
      case OBJ_NAME -> TEXT.view(call, Libssl.longAt(address + Long.BYTES));
      case CONF_VALUE ->
          RubyArray.of(
              ctx,
              TEXT.view(call, Libssl.longAt(address + Long.BYTES)),
              TEXT.view(call, Libssl.longAt(address + 2 * Long.BYTES)));
    };
  }

  private static Object seconds(long tm, long time) {
    if ((int) Libssl.call("ASN1_TIME_to_tm", time, tm) == 0) {
      return NIL;
    }
    int[] fields = new int[6];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Libssl.intAt(tm + (long) i * Integer.BYTES);
    }
    return LocalDateTime.of(1900 + fields[5], 1 + fields[4], fields[3], fields[2], fields[1])
            .toEpochSecond(ZoneOffset.UTC)
        + fields[0];
  }

  @Override
  public long duplicate(long address) {
    return Libssl.call(copier, address);
  }

  @Override
  public void free(long address) {
    Libssl.call(destructor, address);
  }
}
