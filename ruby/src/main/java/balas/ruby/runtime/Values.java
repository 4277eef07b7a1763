package balas.ruby.runtime;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.KeyedHash;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** What every Ruby value can be asked: truth, identity, equality, hash and description. */
public final class Values {
  private Values() {}

  @SuppressWarnings({"BoxedPrimitiveEquality", "ReferenceEquality"}) // Booleans are canonical.
  public static boolean isTruthy(Object value) {
    return value != NIL && value != Boolean.FALSE;
  }

  public static Object orNil(@Nullable Object value) {
    return value == null ? NIL : value;
  }

  public static boolean isInteger(Object value) {
    return value instanceof Long || value instanceof BigInteger;
  }

  /** An Integer is a BigInteger only when it does not fit a long. */
  public static Object normalize(BigInteger value) {
    return value.bitLength() < Long.SIZE ? (Object) value.longValue() : value;
  }

  /** Ruby's {@code equal?}. */
  public static boolean isIdentical(Object a, Object b) {
    return a == b || ((a instanceof Long || a instanceof Double) && a.equals(b));
  }

  /** Identity, or else {@code ==}, as collections compare their elements. */
  public static boolean isEqual(Context ctx, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      return x.longValue() == y.longValue();
    } else if (a instanceof Double x && b instanceof Double y) {
      return isSameOrEqual(x, y);
    }
    return a == b || isTruthy(ctx.send(a, Names.EQUAL, b));
  }

  /** Identity, or else {@code eql?}, as a Hash compares its keys. */
  public static boolean isEql(Context ctx, Object a, Object b) {
    if (a instanceof RubyString x && x.shape.metaClass == ctx.classes.string) {
      return b instanceof RubyString y && x.contentEquals(y);
    }
    return a == b || isOtherEql(ctx, a, b);
  }

  private static boolean isOtherEql(Context ctx, Object a, Object b) {
    if (a instanceof Double x) {
      return b instanceof Double y && isSameOrEqual(x, y);
    } else if (!(a instanceof RubyBasicObject)) {
      return a.equals(b);
    }
    return isTruthy(ctx.send(a, Names.EQL, b));
  }

  /** All NaNs count as one object, since a Float's box is an accident of the tier. */
  private static boolean isSameOrEqual(double x, double y) {
    return x == y || (Double.isNaN(x) && Double.isNaN(y));
  }

  /** The hash of a key, which calls {@code hash} unless the key is a plain string or immediate. */
  public static int hash(Context ctx, Object value) {
    if (value instanceof RubyString string && string.shape.metaClass == ctx.classes.string) {
      LongWork.checkStopBefore(string.length);
      return string.contentHash();
    }
    return value instanceof RubySymbol symbol ? symbol.hashCode() : otherHash(ctx, value);
  }

  private static int otherHash(Context ctx, Object value) {
    if (!(value instanceof RubyBasicObject)) {
      if (value instanceof BigInteger) {
        ctx.checkStop();
      }
      return identityHash(value instanceof Double number && number == 0.0 ? (Object) 0.0 : value);
    }
    Object hash = Convert.toInteger(ctx, ctx.send(value, Names.HASH));
    return hash instanceof Long small && small == small.intValue()
        ? small.intValue()
        : identityHash(hash);
  }

  /** A hash that agrees with {@link #isIdentical}. */
  public static int identityHash(Object value) {
    if (value instanceof Long integer) {
      return KeyedHash.of(integer);
    } else if (value instanceof Double number) {
      return KeyedHash.of(Double.doubleToLongBits(number));
    } else if (value instanceof BigInteger big) {
      byte[] bytes = big.toByteArray();
      return KeyedHash.of(bytes, 0, bytes.length);
    }
    return value instanceof RubyBasicObject ? System.identityHashCode(value) : value.hashCode();
  }

  public static boolean isFrozen(Object value) {
    return !(value instanceof RubyBasicObject object) || object.shape.frozen;
  }

  /** Calls {@code inspect}. */
  public static RubyString inspect(Context ctx, Object value) {
    return asString(ctx, ctx.send(value, Names.INSPECT));
  }

  /** Calls {@code to_s}, as interpolation does. */
  public static RubyString asString(Context ctx, Object value) {
    if (value instanceof RubyString string) {
      return string;
    }
    return ctx.send(value, Names.TO_S) instanceof RubyString string
        ? string
        : RubyString.of(ctx, defaultToString(ctx, value));
  }

  /** {@code #<Name:0x...>}. */
  public static String defaultToString(Context ctx, Object value) {
    return "#<" + ctx.classOf(value).displayName() + ":" + address(value) + ">";
  }

  public static String address(Object value) {
    return "0x" + HexFormat.of().toHexDigits(8L * Integer.toUnsignedLong(identityHash(value)));
  }

  /**
   * The class of a value as a message gives it: by its {@code to_s}, which programs may override.
   */
  public static String className(Context ctx, Object value) {
    return asString(ctx, ctx.classOf(value)).toString();
  }

  /** How a conversion error names a value: nil, true and false as such, others by class. */
  public static String typeName(Context ctx, Object value) {
    return value == NIL || value instanceof Boolean
        ? value.toString()
        : ctx.classOf(value).displayName();
  }
}
