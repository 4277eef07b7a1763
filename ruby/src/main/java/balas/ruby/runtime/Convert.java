package balas.ruby.runtime;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/**
 * Ruby's implicit conversions, with CRuby's errors. Typed parameters of builtins go through these.
 */
public final class Convert {
  private Convert() {}

  public static long toLong(Context ctx, Object value) {
    return value instanceof Long small ? small : toLongSlowly(ctx, value);
  }

  private static long toLongSlowly(Context ctx, Object value) {
    if (value == NIL) {
      throw ctx.errors.typeError("no implicit conversion from nil to integer");
    } else if (value instanceof Double number) {
      if (number >= -0x1p63 && number < 0x1p63) {
        return number.longValue();
      }
      String text =
          number.isNaN()
              ? "NaN"
              : number.isInfinite()
                  ? (number > 0 ? "Inf" : "-Inf")
                  : Values.inspect(ctx, value).toString();
      throw ctx.errors.raise(
          Double.isFinite(number) ? ErrorClass.RANGE_ERROR : ErrorClass.FLOAT_DOMAIN_ERROR,
          Double.isFinite(number)
              ? "float " + text + " out of range of integer"
              : text.replace("Inf", "Infinity"));
    } else if (toInteger(ctx, value) instanceof Long small) {
      return small;
    }
    throw ctx.errors.rangeError("bignum too big to convert into 'long'");
  }

  public static int toInt(Context ctx, Object value) {
    long wide = toLong(ctx, value);
    if (wide != (int) wide) {
      throw ctx.errors.rangeError(
          "integer " + wide + " too " + (wide < 0 ? "small" : "big") + " to convert to 'int'");
    }
    return (int) wide;
  }

  /** A Long or a BigInteger, through {@code to_int}. */
  public static Object toInteger(Context ctx, Object value) {
    if (Values.isInteger(value)) {
      return value;
    }
    Object result = Dispatch.callIfDefined(ctx, value, Names.TO_INT);
    if (result == null) {
      throw noConversion(ctx, value, "Integer");
    } else if (!Values.isInteger(result)) {
      throw badConversion(ctx, value, "Integer", Names.TO_INT, result);
    }
    return result;
  }

  /** Accepts any Numeric. */
  public static double toDouble(Context ctx, Object value) {
    if (value instanceof Double number) {
      return number;
    } else if (value instanceof Number integer) {
      return integer.doubleValue();
    } else if (!ctx.isA(value, ctx.classes.numeric)) {
      throw ctx.errors.typeError("can't convert " + Values.typeName(ctx, value) + " into Float");
    }
    return convert(ctx, value, Double.class, "Float", Names.TO_F);
  }

  public static RubyString toStr(Context ctx, Object value) {
    return value instanceof RubyString string
        ? string
        : convert(ctx, value, RubyString.class, "String", Names.TO_STR);
  }

  public static RubyArray toAry(Context ctx, Object value) {
    return value instanceof RubyArray array
        ? array
        : convert(ctx, value, RubyArray.class, "Array", Names.TO_ARY);
  }

  public static RubyHash toHash(Context ctx, Object value) {
    return value instanceof RubyHash hash
        ? hash
        : convert(ctx, value, RubyHash.class, "Hash", Names.TO_HASH);
  }

  public static @Nullable RubyString tryStr(Context ctx, Object value) {
    return value instanceof RubyString string
        ? string
        : tryConvert(ctx, value, RubyString.class, "String", Names.TO_STR);
  }

  public static @Nullable RubyArray tryAry(Context ctx, Object value) {
    return value instanceof RubyArray array
        ? array
        : tryConvert(ctx, value, RubyArray.class, "Array", Names.TO_ARY);
  }

  public static @Nullable RubyHash tryHash(Context ctx, Object value) {
    return tryConvert(ctx, value, RubyHash.class, "Hash", Names.TO_HASH);
  }

  /** A name given as a Symbol or a String. */
  public static RubySymbol toSymbol(Context ctx, Object value) {
    if (value instanceof RubySymbol symbol) {
      return symbol;
    }
    RubyString string = tryStr(ctx, value);
    if (string == null) {
      throw ctx.errors.typeError(Values.inspect(ctx, value) + " is not a symbol nor a string");
    }
    return string.toSymbol();
  }

  public static RubyModule toModule(Context ctx, Object value) {
    if (value instanceof RubyModule module) {
      return module;
    }
    throw ctx.errors.typeError("class or module required");
  }

  /** What {@code &value} passes. */
  public static @Nullable RubyProc toBlock(Context ctx, Object value) {
    if (value instanceof RubyProc proc) {
      return proc;
    } else if (value == NIL) {
      return null;
    }
    Object result = Dispatch.callIfDefined(ctx, value, Names.TO_PROC);
    if (result instanceof RubyProc proc) {
      return proc;
    } else if (result == null || result == NIL) {
      throw ctx.errors.typeError(
          "no implicit conversion of " + ctx.classOf(value).displayName() + " into Proc");
    }
    throw badConversion(ctx, value, "Proc", Names.TO_PROC, result);
  }

  public static <T> T convert(
      Context ctx, Object value, Class<T> type, String typeName, RubySymbol method) {
    Object result = type.isInstance(value) ? value : Dispatch.callIfDefined(ctx, value, method);
    if (result == null) {
      throw noConversion(ctx, value, typeName);
    } else if (!type.isInstance(result)) {
      throw badConversion(ctx, value, typeName, method, result);
    }
    return type.cast(result);
  }

  /** Null if the value lacks {@code method}, or that returns nil. */
  public static <T> @Nullable T tryConvert(
      Context ctx, Object value, Class<T> type, String typeName, RubySymbol method) {
    Object result = type.isInstance(value) ? value : Dispatch.callIfDefined(ctx, value, method);
    if (result == null || result == NIL) {
      return null;
    } else if (!type.isInstance(result)) {
      throw badConversion(ctx, value, typeName, method, result);
    }
    return type.cast(result);
  }

  private static RaiseException noConversion(Context ctx, Object value, String typeName) {
    return ctx.errors.typeError(
        "no implicit conversion of " + Values.typeName(ctx, value) + " into " + typeName);
  }

  public static RaiseException badConversion(
      Context ctx, Object value, String typeName, RubySymbol method, Object result) {
    String from = ctx.classOf(value).displayName();
    return ctx.errors.typeError(
        "can't convert "
            + from
            + " to "
            + typeName
            + " ("
            + from
            + "#"
            + method
            + " gives "
            + ctx.classOf(result).displayName()
            + ")");
  }

  /** A mode or an id, which is unsigned in C. */
  public static long toUnsigned(Context ctx, Object value) {
    long number = toLong(ctx, value);
    if (number < Integer.MIN_VALUE || number > 0xffffffffL) {
      throw ctx.errors.rangeError(
          "integer "
              + number
              + " too "
              + (number < 0 ? "small" : "big")
              + " to convert to 'unsigned int'");
    }
    return number;
  }
}
