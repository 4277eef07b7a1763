package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** What bytecode calls for regexp literals, {@code $1} and named captures. */
public final class RegexpPrimitives {
  private static final int UTF_8 = 256;
  private static final int EUC_JP = 512;
  private static final int WINDOWS_31J = 1024;

  /** The literal has no interpolation, so a fault in it is one of syntax. */
  private static final int STATIC = 2048;

  /** A written part of an interpolated literal, and the encoding that it is tied to, if any. */
  private record Part(RubyString text, @Nullable Encoding needed) {}

  private RegexpPrimitives() {}

  /**
   * {@code flags} are those of {@link RegexpOptions}, and those above. Each part is a String, or
   * what {@link #checkedPart} has made of one.
   */
  @Primitive("regexp_literal")
  public static RubyRegexp literal(Context ctx, int flags, Object[] parts) {
    Encoding named = namedEncoding(ctx, flags);
    int options = (flags & RegexpOptions.ALL) | (named == null ? 0 : RegexpOptions.FIXED_ENCODING);
    RubyString source =
        RubyString.buffer(
            ctx,
            32,
            named != null
                ? named
                : parts.length == 0 ? USASCIIEncoding.INSTANCE : textOf(parts[0]).encoding());
    Encoding fixed = null;
    for (Object each : parts) {
      RubyString part = textOf(each);
      Encoding needed =
          each instanceof Part checked
              ? checked.needed
              : (flags & STATIC) != 0
                  ? null
                  : neededEncoding(ctx, part, options, ErrorClass.ARGUMENT_ERROR);
      if (needed != null && fixed != null && needed != fixed) {
        throw ctx.errors.raise(
            ErrorClass.REGEXP_ERROR,
            "encoding mismatch in dynamic regexp : " + fixed + " and " + needed);
      } else if (needed != null) {
        fixed = needed;
        source.setEncoding(needed);
      }
      source.appendBytes(part, 0, part.length);
    }
    if (source.encoding() == USASCIIEncoding.INSTANCE) {
      // In a US-ASCII script, an escaped high byte makes a literal binary.
      source.setEncoding(ASCIIEncoding.INSTANCE);
    }
    RubyRegexp regexp = new RubyRegexp(RegexpEngine.of(ctx).regexpClass.bareShape);
    regexp.initialize(
        ctx,
        source,
        options,
        (flags & STATIC) != 0 ? ErrorClass.SYNTAX_ERROR : ErrorClass.REGEXP_ERROR);
    regexp.freeze();
    return regexp;
  }

  private static RubyString textOf(Object part) {
    return part instanceof Part checked ? checked.text : (RubyString) part;
  }

  @Primitive("regexp_part")
  public static Object checkedPart(Context ctx, int flags, RubyString part) {
    return new Part(
        part, neededEncoding(ctx, part, flags & RegexpOptions.ALL, ErrorClass.SYNTAX_ERROR));
  }

  /** The encoding that a part is tied to by its characters or its escapes, if any. */
  private static @Nullable Encoding neededEncoding(
      Context ctx, RubyString part, int options, ErrorClass onFault) {
    boolean mayTie = !part.isAscii() || (part.length > 0 && part.byteAt(part.length - 1) == '\\');
    for (int i = 1; i < part.length; i++) {
      mayTie |= part.byteAt(i - 1) == '\\' && "0234567xCcMupP".indexOf(part.byteAt(i)) >= 0;
    }
    if (!mayTie) {
      return null;
    }
    try {
      Encoding fixed = EscapeExpander.expand(part, options).fixedEncoding();
      return part.isAscii() ? fixed : part.encoding();
    } catch (InvalidPattern e) {
      throw ctx.errors.raise(onFault, e.reason);
    }
  }

  private static @Nullable Encoding namedEncoding(Context ctx, int flags) {
    return switch (flags & (UTF_8 | EUC_JP | WINDOWS_31J)) {
      case UTF_8 -> UTF8Encoding.INSTANCE;
      case EUC_JP -> Encodings.find(ctx, "EUC-JP");
      case WINDOWS_31J -> Encodings.find(ctx, "Windows-31J");
      default -> null;
    };
  }

  @Primitive(value = "match_group", effect = Effect.READS)
  public static Object group(Context ctx, Object matchOrNil, long number) {
    // The parser gives 0 for a number that is too big.
    return number > 0 && matchOrNil instanceof RubyMatchData match ? match.group(ctx, number) : NIL;
  }

  @Primitive(value = "match_named", effect = Effect.READS)
  public static Object named(Context ctx, Object matchOrNil, RubySymbol name) {
    if (matchOrNil instanceof RubyMatchData match && match.groupsByName(ctx).containsKey(name)) {
      return match.group(ctx, match.numberOf(ctx, name));
    }
    return NIL;
  }
}
