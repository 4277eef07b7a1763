package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.host.Abi;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** How a stream was opened: its direction, its encodings and its conversions. */
public final class Mode {
  private static final List<String> OPENING_OPTIONS =
      List.of(
          "mode",
          "flags",
          "textmode",
          "binmode",
          "encoding",
          "external_encoding",
          "internal_encoding");
  private static final List<String> CONVERSION_OPTIONS =
      List.of("invalid", "undef", "replace", "fallback");
  private static final List<String> DECORATIONS =
      List.of("newline", "crlf_newline", "cr_newline", "lf_newline", "universal_newline", "xml");

  /** Those of {@code open}. */
  public int flags;

  int permissions = 0x1b6;
  public boolean readable;
  public boolean writable;
  public boolean binary;
  boolean text;
  boolean sync;

  /** Opened as a two-way pipe, so that either direction may be closed. */
  boolean duplex;

  boolean universalNewline;
  public boolean byteOrderMark;

  /** Null until asked. */
  @Nullable Boolean terminal;

  /** Null follows the default when reading, and converts nothing when writing. */
  public @Nullable Encoding external;

  /** Null if what is read is not converted. */
  @Nullable Encoding internal;

  /** What {@code String#encode} is told about bad characters. */
  @Nullable RubyHash conversion;

  /** As {@link #conversion}, with the decorations, which only writing has. */
  @Nullable RubyHash decoratedConversion;

  static Mode ofFlags(int flags) {
    Mode mode = new Mode();
    mode.setFlags(flags);
    return mode;
  }

  /** {@code fallback} is the flags to use if the arguments name no mode. */
  public static Mode parse(
      Context ctx,
      @Nullable Object given,
      @Nullable Object givenPermissions,
      Keywords options,
      int fallback) {
    Object named = either(ctx, given, option(ctx, options, "mode"), "mode");
    Object permissions = either(ctx, givenPermissions, option(ctx, options, "perm"), "perm");
    Mode mode = ofFlags(fallback);
    String encodings = null;
    if (named != null) {
      Object number =
          named instanceof RubyString ? null : Dispatch.callIfDefined(ctx, named, Names.TO_INT);
      if (number != null && Values.isInteger(number)) {
        mode.setFlags(Convert.toInt(ctx, number));
      } else {
        encodings = mode.parseLetters(ctx, Paths.toCString(ctx, named));
      }
    }
    Object flags = option(ctx, options, "flags");
    if (flags != null) {
      mode.setFlags(mode.flags | Convert.toInt(ctx, flags));
    }
    if (permissions != null) {
      mode.permissions = (int) Convert.toUnsigned(ctx, permissions);
    }
    mode.parseBinaryOptions(ctx, options);
    if (encodings != null) {
      mode.parseEncodings(ctx, encodings);
    } else {
      mode.setEncodings(ctx, mode.binary ? ASCIIEncoding.INSTANCE : null, null, false);
    }
    if (mode.parseEncodingOptions(ctx, options) && encodings != null) {
      throw ctx.errors.argumentError("encoding specified twice");
    }
    mode.parseConversion(ctx, options);
    return mode;
  }

  /** The options that are for someone else. */
  static RubyHash withoutOwnOptions(Context ctx, RubyHash options) {
    RubyHash rest = options.copy(ctx);
    for (List<String> names : List.of(OPENING_OPTIONS, CONVERSION_OPTIONS, DECORATIONS)) {
      for (String name : names) {
        rest.remove(ctx, RubySymbol.of(name));
      }
    }
    return rest;
  }

  /** Null if absent or nil. */
  static @Nullable Object option(Context ctx, Keywords options, String name) {
    Object value = options.get(ctx, name);
    return value == NIL ? null : value;
  }

  private static @Nullable Object either(
      Context ctx, @Nullable Object argument, @Nullable Object option, String name) {
    if (argument == null || argument == NIL) {
      return option;
    } else if (option != null) {
      throw ctx.errors.argumentError(name + " specified twice");
    }
    return argument;
  }

  Mode copy() {
    Mode copy = ofFlags(flags);
    copy.readable = readable;
    copy.writable = writable;
    copy.binary = binary;
    copy.text = text;
    copy.sync = sync;
    copy.duplex = duplex;
    copy.universalNewline = universalNewline;
    copy.external = external;
    copy.internal = internal;
    copy.conversion = conversion;
    copy.decoratedConversion = decoratedConversion;
    return copy;
  }

  void setFlags(int newFlags) {
    flags = newFlags;
    readable = (flags & Abi.O_ACCMODE) != Abi.O_WRONLY;
    writable = (flags & Abi.O_ACCMODE) != Abi.O_RDONLY;
  }

  String letters() {
    return (flags & Abi.O_APPEND) != 0
        ? (readable ? "a+" : "a")
        : !writable ? "r" : readable ? "r+" : "w";
  }

  void setBinary() {
    binary = true;
    text = universalNewline = false;
    external = ASCIIEncoding.INSTANCE;
    internal = null;
    conversion = decoratedConversion = null;
  }

  Encoding externalOrDefault(Context ctx) {
    return external != null ? external : Encodings.defaultExternal(ctx);
  }

  /** Returns what follows the colon, if there is one. */
  private @Nullable String parseLetters(Context ctx, String whole) {
    int colon = whole.indexOf(':');
    String letters = colon < 0 ? whole : whole.substring(0, colon);
    char first = letters.isEmpty() ? ' ' : letters.charAt(0);
    boolean valid = first == 'r' || first == 'w' || first == 'a';
    int parsed =
        first == 'r'
            ? Abi.O_RDONLY
            : Abi.O_WRONLY | Abi.O_CREAT | (first == 'w' ? Abi.O_TRUNC : Abi.O_APPEND);
    for (int i = 1; i < letters.length(); i++) {
      switch (letters.charAt(i)) {
        case 'b' -> binary = true;
        case 't' -> text = true;
        case '+' -> parsed = (parsed & ~Abi.O_ACCMODE) | Abi.O_RDWR;
        case 'x' -> {
          parsed |= Abi.O_EXCL;
          valid &= first == 'w';
        }
        default -> valid = false;
      }
    }
    if (!valid || (binary && text)) {
      throw ctx.errors.argumentError("invalid access mode " + whole);
    }
    setFlags(parsed);
    return colon < 0 ? null : whole.substring(colon + 1);
  }

  void parseBinaryOptions(Context ctx, Keywords options) {
    Object textOption = option(ctx, options, "textmode");
    if (textOption != null) {
      if (text || binary) {
        throw ctx.errors.argumentError(
            text ? "textmode specified twice" : "both textmode and binmode specified");
      }
      text = Values.isTruthy(textOption);
    }
    Object binaryOption = option(ctx, options, "binmode");
    if (binaryOption != null) {
      if (text || binary) {
        throw ctx.errors.argumentError(
            binary ? "binmode specified twice" : "both textmode and binmode specified");
      }
      binary = Values.isTruthy(binaryOption);
    }
  }

  /** Reads "external", "external:internal" or "bom|external". */
  void parseEncodings(Context ctx, String names) {
    int colon = names.lastIndexOf(':');
    String first = colon < 0 ? names : names.substring(0, colon);
    if (first.regionMatches(true, 0, "bom|", 0, 4)) {
      first = first.substring(4);
      byteOrderMark = first.regionMatches(true, 0, "utf", 0, 3);
      if (!byteOrderMark) {
        Warnings.warn(ctx, "BOM with non-UTF encoding " + first + " is nonsense");
      }
    }
    Encoding outer = findOrWarn(ctx, first);
    String second = colon < 0 ? null : names.substring(colon + 1);
    boolean none = "-".equals(second);
    setEncodings(ctx, outer, second == null || none ? null : findOrWarn(ctx, second), none);
  }

  private static @Nullable Encoding findOrWarn(Context ctx, String name) {
    Encoding found = Encodings.find(ctx, name);
    if (found == null) {
      Warnings.warn(ctx, "Unsupported encoding " + name + " ignored");
    }
    return found;
  }

  /** A null encoding means the default one. {@code unconverted} overrides the internal default. */
  void setEncodings(
      Context ctx, @Nullable Encoding outer, @Nullable Encoding inner, boolean unconverted) {
    Encoding from = outer != null ? outer : Encodings.defaultExternal(ctx);
    Encoding to =
        unconverted || from == ASCIIEncoding.INSTANCE
            ? null
            : inner != null ? inner : Encodings.defaultInternal(ctx);
    external = to == null ? outer : from;
    internal = to == from && !byteOrderMark ? null : to;
  }

  /** Returns whether the options name an encoding. */
  boolean parseEncodingOptions(Context ctx, Keywords options) {
    Object both = option(ctx, options, "encoding");
    Object outer = option(ctx, options, "external_encoding");
    Object inner = options.get(ctx, "internal_encoding");
    if (outer != null || inner != null) {
      if (both != null) {
        Warnings.warn(
            ctx,
            "Ignoring encoding parameter '"
                + Values.asString(ctx, both)
                + "': "
                + (outer == null ? "internal" : "external")
                + "_encoding is used");
      }
      setEncodingObjects(ctx, outer == null ? null : Encodings.from(ctx, outer), inner);
    } else if (both != null) {
      setEncodingObject(ctx, both);
    }
    return both != null || outer != null || inner != null;
  }

  void setEncodingObject(Context ctx, Object both) {
    RubyString names = Convert.tryStr(ctx, both);
    if (names != null && names.encoding().isAsciiCompatible()) {
      parseEncodings(ctx, Paths.toCString(ctx, names));
    } else {
      setEncodings(ctx, Encodings.from(ctx, both), null, false);
    }
  }

  void setEncodingObjects(Context ctx, @Nullable Encoding outer, @Nullable Object inner) {
    RubyString name = inner == null ? null : Convert.tryStr(ctx, inner);
    boolean none = inner == NIL || (name != null && name.toString().equals("-"));
    Encoding to = inner == null || none ? null : Encodings.from(ctx, name != null ? name : inner);
    setEncodings(ctx, outer, to, none);
  }

  void parseConversion(Context ctx, Keywords options) {
    conversion = pick(ctx, options, CONVERSION_OPTIONS, null);
    decoratedConversion = pick(ctx, options, DECORATIONS, conversion);
    if (decoratedConversion != null) {
      // String#encode knows which values are allowed.
      encode(ctx, RubyString.of(ctx, "a"), USASCIIEncoding.INSTANCE, decoratedConversion);
    }
    Object newline = option(ctx, options, "newline");
    boolean universal =
        options.flag(ctx, "universal_newline", false) || newline == RubySymbol.of("universal");
    int decorators = universal ? 1 : 0;
    for (String kind : List.of("crlf", "cr", "lf")) {
      decorators +=
          options.flag(ctx, kind.concat("_newline"), false) || newline == RubySymbol.of(kind)
              ? 1
              : 0;
    }
    checkReadable(ctx);
    if (binary && decorators > 0) {
      throw ctx.errors.argumentError("newline decorator with binary mode");
    }
    universalNewline =
        readable
            && (universal
                || (text && decorators == 0 && options.flag(ctx, "universal_newline", true)));
  }

  void checkReadable(Context ctx) {
    if (readable && internal == null && !binary && !externalOrDefault(ctx).isAsciiCompatible()) {
      throw ctx.errors.argumentError("ASCII incompatible encoding needs binmode");
    }
  }

  private static @Nullable RubyHash pick(
      Context ctx, Keywords options, List<String> names, @Nullable RubyHash base) {
    RubyHash picked = base == null ? null : base.copy(ctx);
    for (String name : names) {
      Object value = option(ctx, options, name);
      if (value != null) {
        picked = picked == null ? RubyHash.create(ctx) : picked;
        picked.put(ctx, RubySymbol.of(name), value);
      }
    }
    return picked;
  }

  boolean quotesAttribute(Context ctx) {
    return decoratedConversion != null
        && decoratedConversion.get(ctx, RubySymbol.of("xml")) == RubySymbol.of("attr");
  }

  /** The bytes to write for a string, if that takes no state. */
  RubyString encodeForWriting(Context ctx, RubyString string) {
    Encoding target =
        external == null || external == ASCIIEncoding.INSTANCE ? string.encoding() : external;
    return decoratedConversion == null
            && (target == string.encoding() || (string.isAscii() && target.isAsciiCompatible()))
        ? string
        : encode(ctx, string, target, decoratedConversion);
  }

  static RubyString encode(
      Context ctx, RubyString string, Encoding target, @Nullable RubyHash options) {
    RubyString plain = string.copy(ctx.classes.string.bareShape);
    if (options == null
        && (target == string.encoding() || (string.isAscii() && target.isAsciiCompatible()))) {
      plain.setEncoding(target);
      return plain;
    }
    Object encoding = Encodings.toObject(ctx, target);
    return Transcoding.encode(ctx, plain, encoding, null, new Keywords(options));
  }
}
