package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;

/** Builds strings, hashes and ranges from their literals. */
public final class LiteralPrimitives {
  private LiteralPrimitives() {}

  /** Equal frozen literals are one object. */
  @Primitive("frozen_string")
  public static Object frozenString(Context ctx, Object text) {
    RubyString string =
        text instanceof StringLiteral literal
            ? new RubyString(ctx.classes.string.bareShape, literal)
            : (RubyString) text;
    return FrozenStrings.intern(ctx, string);
  }

  @Primitive("as_string")
  public static Object asString(Context ctx, Object value) {
    return Values.asString(ctx, value);
  }

  /** Each part is a literal or a string. */
  @Primitive(value = "interpolate", effect = Effect.READS)
  public static Object interpolate(Context ctx, Encoding encoding, Object[] parts) {
    int length = 0;
    for (Object part : parts) {
      length +=
          part instanceof StringLiteral literal ? literal.bytes.length : ((RubyString) part).length;
    }
    Shape shape = ctx.classes.string.bareShape;
    RubyString result = new RubyString(shape, new byte[Math.max(0, length)], 0, 0, encoding);
    for (Object part : parts) {
      result.append(
          ctx,
          part instanceof StringLiteral literal
              ? new RubyString(shape, literal)
              : (RubyString) part);
    }
    return result;
  }

  @Primitive("intern")
  public static Object intern(Context ctx, RubyString text) {
    return ctx.send(text, "to_sym");
  }

  @Primitive("range_literal")
  public static Object range(Context ctx, Object begin, Object end, boolean exclusive) {
    return RubyRange.of(ctx, begin, end, exclusive);
  }

  @Primitive("hash_literal")
  public static Object hash(Context ctx, Object[] pairs) {
    return extendHash(ctx, RubyHash.create(ctx), pairs);
  }

  @Primitive("hash_extend")
  public static Object extendHash(Context ctx, RubyHash hash, Object[] pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      hash.put(ctx, pairs[i], pairs[i + 1]);
    }
    return hash;
  }

  /** {@code **other}. */
  @Primitive("hash_merge")
  public static Object mergeHash(Context ctx, RubyHash hash, Object other) {
    if (other != NIL) {
      RubyHash source = Convert.toHash(ctx, other);
      for (int entry = source.first(); entry >= 0; entry = source.next(entry)) {
        hash.put(ctx, source.keyAt(entry), source.valueAt(entry));
      }
    }
    return hash;
  }
}
