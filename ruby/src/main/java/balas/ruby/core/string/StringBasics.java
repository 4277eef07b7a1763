package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.core.numeric.FloatParser;
import balas.ruby.core.numeric.IntegerParser;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Making, measuring and converting strings. */
@CoreModule("String")
public final class StringBasics {
  private StringBasics() {}

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable RubyString tryConvert(Context ctx, Object self, Object value) {
    return Convert.tryStr(ctx, value);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static RubyString initialize(
      Context ctx, RubyString self, @Nullable RubyString original, Keywords keywords) {
    if (original != null) {
      replace(ctx, self, original);
    }
    if (keywords.hash != null) {
      keywords.allowOnly(ctx, "encoding", "capacity");
      Object capacity = Values.orNil(keywords.get(ctx, "capacity"));
      Object encoding = Values.orNil(keywords.get(ctx, "encoding"));
      if (capacity != NIL) {
        self.checkFrozen(ctx);
        // Appending is amortized, so the hint is only checked.
        Convert.toLong(ctx, capacity);
      }
      if (encoding != NIL) {
        forceEncoding(ctx, self, encoding);
      }
    }
    return self;
  }

  @Builtin("replace")
  public static RubyString replace(Context ctx, RubyString self, Object other) {
    self.checkFrozen(ctx);
    self.replace(Convert.toStr(ctx, other));
    return self;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyString initializeCopy(Context ctx, RubyString self, Object other) {
    return replace(ctx, self, other);
  }

  @Builtin("dup")
  public static Object duplicate(Context ctx, RubyString self) {
    return self.shape == ctx.classes.string.bareShape
            || self.shape == ctx.classes.string.bareShape.frozen()
        ? self.copy(ctx)
        : Copying.dup(ctx, self);
  }

  @Builtin("freeze")
  public static RubyString freeze(RubyString self) {
    self.freeze();
    return self;
  }

  @Builtin("+@")
  public static RubyString unfrozen(RubyString self) {
    return self.isFrozen() || self.isChilled() ? self.copy(self.realClass().bareShape) : self;
  }

  @Builtin({"-@", "dedup"})
  public static RubyString deduplicate(Context ctx, RubyString self) {
    Shape plain = ctx.classes.string.bareShape;
    if (self.shape == plain || self.shape == plain.frozen()) {
      return FrozenStrings.intern(ctx, self);
    } else if (self.isFrozen()) {
      return self;
    }
    return self.realClass() == ctx.classes.string
        ? FrozenStrings.intern(ctx, self)
        : self.copy(self.realClass().bareShape.frozen());
  }

  @Builtin(
      value = {"length", "size"},
      effect = Effect.READS)
  public static long length(RubyString self) {
    return Characters.length(self);
  }

  @Builtin(value = "empty?", effect = Effect.READS)
  public static boolean isEmpty(RubyString self) {
    return self.length == 0;
  }

  @Builtin(
      value = {"to_s", "to_str"},
      effect = Effect.READS)
  public static RubyString toPlainString(Context ctx, RubyString self) {
    return self.realClass() == ctx.classes.string ? self : self.copy(ctx);
  }

  @Builtin(
      value = {"to_sym", "intern"},
      effect = Effect.READS)
  public static RubySymbol toSymbol(Context ctx, RubyString self) {
    if (self.isBroken()) {
      throw ctx.errors.raise(
          ErrorClass.ENCODING_ERROR,
          "invalid symbol in encoding " + self.encoding() + " :" + inspect(ctx, self));
    }
    return self.toSymbol();
  }

  @Builtin("to_i")
  public static Object toInteger(Context ctx, RubyString self, @Nullable Object radix) {
    int base = radix == null ? 10 : Convert.toInt(ctx, radix);
    if (base < 0) {
      throw ctx.errors.argumentError("invalid radix " + base);
    }
    return parseInteger(ctx, self, base);
  }

  @Builtin("hex")
  public static Object hex(Context ctx, RubyString self) {
    return parseInteger(ctx, self, 16);
  }

  @Builtin("oct")
  public static Object oct(Context ctx, RubyString self) {
    return parseInteger(ctx, self, -8);
  }

  private static Object parseInteger(Context ctx, RubyString self, int base) {
    Characters.requireAsciiCompatible(ctx, self);
    return IntegerParser.parse(ctx, self, base, false);
  }

  @Builtin("to_f")
  public static double toFloat(Context ctx, RubyString self) {
    Characters.requireAsciiCompatible(ctx, self);
    return FloatParser.parse(ctx, self, false);
  }

  @Builtin(value = "inspect", effect = Effect.READS)
  public static RubyString inspect(Context ctx, RubyString self) {
    return StringInspection.inspect(ctx, self);
  }

  @Builtin(value = "ord", effect = Effect.READS)
  public static long ord(Context ctx, RubyString self) {
    if (self.length == 0) {
      throw ctx.errors.argumentError("empty string");
    }
    return Integer.toUnsignedLong(Characters.checkedCodeAt(ctx, self, 0));
  }

  @Builtin(value = "chr", effect = Effect.READS)
  public static RubyString firstCharacter(Context ctx, RubyString self) {
    return self.slice(ctx, 0, self.length == 0 ? 0 : Characters.widthAt(self, 0));
  }

  @Builtin(value = "encoding", effect = Effect.READS)
  public static Object encoding(Context ctx, RubyString self) {
    return Encodings.toObject(ctx, self.encoding());
  }

  @Builtin("force_encoding")
  public static RubyString forceEncoding(Context ctx, RubyString self, Object encoding) {
    self.checkFrozen(ctx);
    Encoding wanted = Encodings.fromOrUnset(ctx, encoding);
    if (wanted != self.encoding()) {
      self.setEncoding(wanted == null ? ASCIIEncoding.INSTANCE : wanted);
    }
    return self;
  }

  @Builtin(value = "b", effect = Effect.READS)
  public static RubyString binary(Context ctx, RubyString self) {
    RubyString copy = self.copy(ctx);
    copy.setEncoding(ASCIIEncoding.INSTANCE);
    return copy;
  }

  @Builtin(value = "valid_encoding?", effect = Effect.READS)
  public static boolean isValid(RubyString self) {
    return !self.isBroken();
  }

  @Builtin(value = "ascii_only?", effect = Effect.READS)
  public static boolean isAsciiOnly(RubyString self) {
    return self.isAscii();
  }

  /** How a bang method ends: takes the result and returns self, or null if nothing changed. */
  static @Nullable RubyString update(RubyString self, RubyString result) {
    if (result.length == self.length && Characters.matchesAt(self, 0, result)) {
      return null;
    }
    self.adopt(result);
    return self;
  }
}
