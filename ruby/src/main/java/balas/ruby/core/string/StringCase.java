package balas.ruby.core.string;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Config;
import org.jcodings.Encoding;
import org.jcodings.IntHolder;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Changing the case of letters, by the full rules of each encoding. */
@CoreModule("String")
public final class StringCase {
  private static final int UP = Config.CASE_UPCASE;
  private static final int DOWN = Config.CASE_DOWNCASE;
  private static final int CAPITALIZE = UP | Config.CASE_TITLECASE;
  private static final int TURKIC = Config.CASE_FOLD_TURKISH_AZERI;

  /** The room that jcodings wants to map one more character. */
  private static final int SLACK = 32;

  private static final byte[] RAISED = tableFor(UP);
  private static final byte[] LOWERED = tableFor(DOWN);
  private static final byte[] SWAPPED = tableFor(UP | DOWN);

  private StringCase() {}

  @Builtin(value = "upcase", effect = Effect.READS)
  public static RubyString upcase(Context ctx, RubyString self, Object[] options) {
    return map(ctx, self, flags(ctx, UP, options));
  }

  @Builtin(value = "downcase", effect = Effect.READS)
  public static RubyString downcase(Context ctx, RubyString self, Object[] options) {
    return map(ctx, self, flags(ctx, DOWN, options));
  }

  @Builtin(value = "capitalize", effect = Effect.READS)
  public static RubyString capitalize(Context ctx, RubyString self, Object[] options) {
    return map(ctx, self, flags(ctx, CAPITALIZE, options));
  }

  @Builtin(value = "swapcase", effect = Effect.READS)
  public static RubyString swapcase(Context ctx, RubyString self, Object[] options) {
    return map(ctx, self, flags(ctx, UP | DOWN, options));
  }

  @Builtin("upcase!")
  public static @Nullable RubyString upcaseInPlace(Context ctx, RubyString self, Object[] options) {
    return mapInPlace(ctx, self, flags(ctx, UP, options));
  }

  @Builtin("downcase!")
  public static @Nullable RubyString downcaseInPlace(
      Context ctx, RubyString self, Object[] options) {
    return mapInPlace(ctx, self, flags(ctx, DOWN, options));
  }

  @Builtin("capitalize!")
  public static @Nullable RubyString capitalizeInPlace(
      Context ctx, RubyString self, Object[] options) {
    return mapInPlace(ctx, self, flags(ctx, CAPITALIZE, options));
  }

  @Builtin("swapcase!")
  public static @Nullable RubyString swapcaseInPlace(
      Context ctx, RubyString self, Object[] options) {
    return mapInPlace(ctx, self, flags(ctx, UP | DOWN, options));
  }

  static RubyString fold(Context ctx, RubyString string) {
    return map(ctx, string, Config.CASE_FOLD);
  }

  private static int flags(Context ctx, int mapping, Object[] options) {
    if (options.length == 0) {
      return mapping;
    } else if (options.length > 2) {
      throw ctx.errors.argumentError("too many options");
    }
    String first = optionName(options[0]);
    if (first.equals("turkic") || first.equals("lithuanian")) {
      if (options.length == 2
          && !optionName(options[1]).equals(first.equals("turkic") ? "lithuanian" : "turkic")) {
        throw ctx.errors.argumentError("invalid second option");
      }
      return first.equals("turkic") || options.length == 2 ? mapping | TURKIC : mapping;
    } else if (options.length == 2) {
      throw ctx.errors.argumentError("too many options");
    } else if (first.equals("ascii")) {
      return mapping | Config.CASE_ASCII_ONLY;
    } else if (!first.equals("fold")) {
      throw ctx.errors.argumentError("invalid option");
    } else if (mapping != DOWN) {
      throw ctx.errors.argumentError("option :fold only allowed for downcasing");
    }
    return Config.CASE_FOLD;
  }

  private static String optionName(Object option) {
    return option instanceof RubySymbol symbol ? symbol.name : "";
  }

  private static @Nullable RubyString mapInPlace(Context ctx, RubyString self, int flags) {
    self.checkFrozen(ctx);
    return StringBasics.update(self, map(ctx, self, flags));
  }

  private static RubyString map(Context ctx, RubyString string, int flags) {
    Characters.rejectDummy(ctx, string);
    Encoding encoding = string.encoding();
    boolean asciiOnly = (flags & Config.CASE_ASCII_ONLY) != 0;
    boolean oneWay = Integer.bitCount(flags & (CAPITALIZE | DOWN)) == 1;
    if ((string.isAscii() && (flags & TURKIC) == 0)
        || encoding == ASCIIEncoding.INSTANCE
        || encoding == USASCIIEncoding.INSTANCE
        || (asciiOnly
            && (encoding.isUTF8() || encoding.isSingleByte())
            && (oneWay || !string.isBroken()))) {
      return mapBytes(ctx, string, flags);
    } else if (string.isBroken()) {
      throw ctx.errors.argumentError("input string invalid");
    }
    RubyString out = RubyString.buffer(ctx, string.length, encoding);
    if (asciiOnly || !(encoding.isUnicode() || encoding.isSingleByte())) {
      for (int at = 0; at < string.length; at += Characters.widthAt(string, at)) {
        out.appendCode(mapAscii(Characters.codeAt(string, at), flags, at == 0));
      }
      return out;
    }
    IntHolder state = new IntHolder();
    IntHolder position = new IntHolder();
    state.value = flags;
    position.value = string.start;
    int end = string.start + string.length;
    byte[] chunk = new byte[Math.min(string.length, 4096) + SLACK];
    while (position.value < end) {
      int count = encoding.caseMap(state, string.bytes(), position, end, chunk, 0, chunk.length);
      out.appendBytes(chunk, 0, count);
    }
    return out;
  }

  /** For text in which only the bytes of ASCII's letters change. */
  private static RubyString mapBytes(Context ctx, RubyString string, int flags) {
    byte[] source = string.bytes();
    byte[] bytes = new byte[string.length];
    // Each letter after the first changes as "a" or "A" does.
    boolean raises = mapAscii('a', flags, false) != 'a';
    boolean lowers = mapAscii('A', flags, false) != 'A';
    byte[] table = !raises ? LOWERED : lowers ? SWAPPED : RAISED;
    for (int at = 0, start = string.start; at < bytes.length; at++) {
      bytes[at] = table[source[start + at] & 0xff];
    }
    if (bytes.length > 0) {
      bytes[0] = (byte) mapAscii(source[string.start], flags, true);
    }
    return string.isAscii()
        ? RubyString.ofAscii(ctx, bytes, string.encoding())
        : RubyString.of(ctx, bytes, string.encoding());
  }

  private static byte[] tableFor(int flags) {
    byte[] table = new byte[256];
    for (int code = 0; code < table.length; code++) {
      table[code] = (byte) mapAscii(code, flags, false);
    }
    return table;
  }

  private static int mapAscii(int code, int flags, boolean first) {
    boolean rest = (flags & Config.CASE_TITLECASE) != 0 && !first;
    boolean changes =
        Ascii.isLower(code)
            ? (flags & UP) != 0 && !rest
            : Ascii.isUpper(code) && ((flags & (DOWN | Config.CASE_FOLD)) != 0 || rest);
    return changes ? code ^ ('a' - 'A') : code;
  }
}
