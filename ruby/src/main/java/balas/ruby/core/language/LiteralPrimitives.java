package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.core.string.StringBasics;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.Concatenation;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;

/** Builds strings, hashes and ranges from their literals. */
public final class LiteralPrimitives {
  private LiteralPrimitives() {}

  @Primitive("source_path")
  public static RubyString sourcePath(Context ctx, Object origin) {
    return RubyString.of(ctx, ((Code.Origin) origin).path());
  }

  /** Equal frozen literals are one object. */
  @Primitive("frozen_string")
  public static Object frozenString(Context ctx, Object text) {
    RubyString string =
        text instanceof StringLiteral literal
            ? new RubyString(ctx.classes.string.bareShape, literal)
            : (RubyString) text;
    return FrozenStrings.intern(ctx, string);
  }

  /** {@code "text".freeze}, which makes a string only for a program's own {@code freeze}. */
  @Primitive(value = "freeze_literal", intrinsic = Intrinsic.FREEZE_LITERAL)
  public static Object freezeLiteral(Context ctx, RubyString frozen) {
    return ctx.classes.string.findMethod(Names.FREEZE) instanceof BuiltinMethod
        ? frozen
        : ctx.send(frozen.copy(ctx.classes.string.bareShape), Names.FREEZE);
  }

  /** For a constant under the magic comment {@code shareable_constant_value}. */
  @Primitive("freeze_deeply")
  public static Object freezeDeeply(Object value) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Object> work = new ArrayList<>(List.of(value));
    while (!work.isEmpty()) {
      if (work.removeLast() instanceof RubyBasicObject object
          && !(object instanceof RubyModule)
          && seen.add(object)) {
        object.freeze();
        for (RubySymbol name : Fields.visibleNames(object)) {
          work.add(Values.orNil(object.getField(name)));
        }
        if (object instanceof RubyArray array) {
          Collections.addAll(work, array.toArray());
        } else if (object instanceof RubyHash hash) {
          for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
            Collections.addAll(work, hash.keyAt(entry), hash.valueAt(entry));
          }
        }
      }
    }
    return value;
  }

  @Primitive(value = "as_string", intrinsic = Intrinsic.AS_STRING)
  public static Object asString(Context ctx, Object value) {
    return Values.asString(ctx, value);
  }

  /** Each part is a literal or a string. */
  @Primitive(value = "interpolate", effect = Effect.READS)
  public static Object interpolate(Context ctx, Encoding encoding, Object[] parts) {
    // Of several parts, the first gives the encoding, and not the source.
    Encoding first =
        parts.length > 1 && parts[0] instanceof RubyString text ? text.encoding() : encoding;
    Encoding likely = first;
    for (int i = 0; likely == USASCIIEncoding.INSTANCE && i < parts.length; i++) {
      likely = encodingOf(parts[i]);
    }
    RubyString plain = Concatenation.of(ctx, likely, parts, 0, parts.length, null);
    return plain != null ? plain : appendInTurn(ctx, first, parts);
  }

  private static Encoding encodingOf(Object part) {
    return part instanceof StringLiteral literal
        ? literal.encoding
        : ((RubyString) part).encoding();
  }

  private static RubyString appendInTurn(Context ctx, Encoding encoding, Object[] parts) {
    RubyString result = RubyString.buffer(ctx, 0, encoding);
    for (Object part : parts) {
      if (part instanceof StringLiteral literal) {
        result.append(ctx, literal);
      } else {
        result.append(ctx, (RubyString) part);
      }
      if (result.encoding() == USASCIIEncoding.INSTANCE) {
        result.setEncoding(encodingOf(part));
      }
    }
    return result;
  }

  @Primitive("intern")
  public static Object intern(Context ctx, RubyString text) {
    return StringBasics.toSymbol(ctx, text);
  }

  @Primitive(value = "range_literal", intrinsic = Intrinsic.RANGE)
  public static Object range(Context ctx, Object begin, Object end, boolean exclusive) {
    return RubyRange.of(ctx, begin, end, exclusive);
  }

  @Primitive(value = "hash_literal", intrinsic = Intrinsic.NEW_HASH)
  public static Object hash(Context ctx, Object[] pairs) {
    return extendHash(ctx, RubyHash.create(ctx), pairs);
  }

  @Primitive("hash_extend")
  public static Object extendHash(Context ctx, RubyHash hash, Object[] pairs) {
    hash.reserve(pairs.length / 2);
    for (int i = 0; i < pairs.length; i += 2) {
      hash.put(ctx, pairs[i], pairs[i + 1]);
    }
    return hash;
  }

  /** A {@code **other} that is all of a call's keywords, which are then a hash of its kind. */
  @Primitive(value = "keywords_from", intrinsic = Intrinsic.MERGE)
  public static Object keywordsFrom(Context ctx, RubyHash empty, Object other) {
    RubyHash source = other == NIL ? empty : Convert.toHash(ctx, other);
    if (source.size() == 0) {
      return empty;
    }
    RubyHash keywords = source.emptyTwin();
    keywords.copyEntriesFrom(source);
    return keywords;
  }

  /** {@code **other}. */
  @Primitive(value = "hash_merge", intrinsic = Intrinsic.MERGE)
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
