package balas.ruby.core.string;

import java.nio.charset.StandardCharsets;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;

/** Finds the ends of extended grapheme clusters, by the rules of Unicode's annex 29. */
public final class Graphemes {
  /** What a character is to those rules. The first that fits counts. */
  private enum Kind {
    CR("graphemeclusterbreak=cr"),
    LF("graphemeclusterbreak=lf"),
    CONTROL("graphemeclusterbreak=control"),
    JOINER("graphemeclusterbreak=zwj"),
    EXTEND("graphemeclusterbreak=extend"),
    SPACING_MARK("graphemeclusterbreak=spacingmark"),
    PREPEND("graphemeclusterbreak=prepend"),
    REGION("graphemeclusterbreak=regionalindicator"),
    L("graphemeclusterbreak=l"),
    V("graphemeclusterbreak=v"),
    T("graphemeclusterbreak=t"),
    LV("graphemeclusterbreak=lv"),
    LVT("graphemeclusterbreak=lvt"),
    PICTURE("extendedpictographic"),
    CONSONANT("incbconsonant"),
    OTHER("any");

    final int type;

    Kind(String property) {
      this.type = typeOf(property);
    }
  }

  private static final class Conjuncts {
    static final int LINKER = typeOf("incblinker");
    static final int EXTEND = typeOf("incbextend");
  }

  private final Encoding encoding;

  public Graphemes(Encoding encoding) {
    this.encoding = encoding;
  }

  private static int typeOf(String property) {
    byte[] name = property.getBytes(StandardCharsets.US_ASCII);
    return UTF8Encoding.INSTANCE.propertyNameToCType(name, 0, name.length);
  }

  private static boolean is(int code, int type) {
    return UTF8Encoding.INSTANCE.isCodeCType(code, type);
  }

  private static Kind kindOf(int code) {
    if (code >= ' ' && code < 0x7f) {
      return Kind.OTHER;
    }
    for (Kind kind : Kind.values()) {
      if (is(code, kind.type)) {
        return kind;
      }
    }
    return Kind.OTHER;
  }

  /** Where the cluster that starts at {@code from} ends. An invalid character ends one. */
  public int end(byte[] bytes, int from, int end) {
    int at = from + Math.max(encoding.length(bytes, from, end), 1);
    int code = encoding.mbcToCode(bytes, from, end);
    if (!encoding.isUnicode()
        || (encoding.isUTF8() && code < 0x80 && (at == end || bytes[at] >= 0))) {
      return code == '\r' && at < end && bytes[at] == '\n' ? at + 1 : at;
    }
    Kind last = kindOf(code);
    // The latest character that others may hang on, and what has come of those since.
    Kind base = last;
    boolean linked = false;
    boolean pairedRegions = false;
    for (int width; at < end && (width = encoding.length(bytes, at, end)) > 0; at += width) {
      code = encoding.mbcToCode(bytes, at, end);
      Kind next = kindOf(code);
      boolean joins =
          continues(last, next)
              || (next == Kind.REGION && last == Kind.REGION && !pairedRegions)
              || (next == Kind.PICTURE && base == Kind.PICTURE && last == Kind.JOINER)
              || (next == Kind.CONSONANT && base == Kind.CONSONANT && linked);
      if (!joins) {
        break;
      }
      boolean links = is(code, Conjuncts.LINKER);
      boolean hangs =
          base == Kind.PICTURE
              ? last != Kind.JOINER && (next == Kind.EXTEND || next == Kind.JOINER)
              : links || is(code, Conjuncts.EXTEND);
      pairedRegions = next == Kind.REGION && last == Kind.REGION;
      linked = hangs && (linked || links);
      base = hangs ? base : next;
      last = next;
    }
    return at;
  }

  private static boolean continues(Kind last, Kind next) {
    if (isControl(last) || isControl(next)) {
      return last == Kind.CR && next == Kind.LF;
    }
    return last == Kind.PREPEND
        || switch (next) {
          case EXTEND, JOINER, SPACING_MARK -> true;
          case L, LV, LVT -> last == Kind.L;
          case V -> last == Kind.L || last == Kind.LV || last == Kind.V;
          case T -> last == Kind.LV || last == Kind.V || last == Kind.LVT || last == Kind.T;
          default -> false;
        };
  }

  private static boolean isControl(Kind kind) {
    return kind == Kind.CR || kind == Kind.LF || kind == Kind.CONTROL;
  }
}
