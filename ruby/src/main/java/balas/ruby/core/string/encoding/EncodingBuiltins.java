package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods of Encoding. */
@CoreModule("Encoding")
public final class EncodingBuiltins {
  private static final List<String> MOVING_ALIASES =
      List.of("locale", "external", "filesystem", "internal");

  private EncodingBuiltins() {}

  @Builtin(value = "list", kind = Builtin.Kind.SINGLETON)
  public static RubyArray list(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, EncodingTable.of(ctx).all);
  }

  @Builtin(value = "name_list", kind = Builtin.Kind.SINGLETON)
  public static RubyArray nameList(Context ctx, Object self) {
    List<String> names = new ArrayList<>();
    for (RubyEncoding encoding : EncodingTable.of(ctx).all) {
      names.addAll(encoding.names);
    }
    names.addAll(MOVING_ALIASES);
    return frozenNames(ctx, names);
  }

  @Builtin(value = "aliases", kind = Builtin.Kind.SINGLETON)
  public static RubyHash aliases(Context ctx, Object self) {
    RubyHash aliases = RubyHash.create(ctx);
    for (RubyEncoding encoding : EncodingTable.of(ctx).all) {
      List<String> names = currentNames(ctx, encoding);
      for (String alias : names.subList(1, names.size())) {
        aliases.put(ctx, frozenName(ctx, alias), name(ctx, encoding));
      }
    }
    return aliases;
  }

  @Builtin(value = "find", kind = Builtin.Kind.SINGLETON)
  public static Object find(Context ctx, Object self, Object name) {
    return toObjectOrNil(ctx, Encodings.fromOrUnset(ctx, name));
  }

  @Builtin(value = "compatible?", kind = Builtin.Kind.SINGLETON)
  public static Object compatible(Context ctx, Object self, Object first, Object second) {
    return toObjectOrNil(ctx, jointEncoding(ctx, first, second));
  }

  private static @Nullable Encoding jointEncoding(Context ctx, Object first, Object second) {
    if (first instanceof RubyString a && second instanceof RubyString b) {
      return a.jointEncoding(b);
    }
    Encoding a = encodingOf(first);
    Encoding b = encodingOf(second);
    if (a == null || b == null) {
      return null;
    } else if (a == b || (second instanceof RubyString string && string.length == 0)) {
      return a;
    } else if (!a.isAsciiCompatible() || !b.isAsciiCompatible()) {
      return null;
    } else if (b == USASCIIEncoding.INSTANCE && !(second instanceof RubyString)) {
      return a;
    } else if (a == USASCIIEncoding.INSTANCE && !(first instanceof RubyString)) {
      return b;
    }
    return (first instanceof RubyString ? first : second) instanceof RubyString string
            && string.isAscii()
        ? b
        : null;
  }

  private static @Nullable Encoding encodingOf(Object value) {
    return switch (value) {
      case RubyString string -> string.encoding();
      case RubySymbol symbol -> symbol.text.encoding;
      case Encoded encoded -> encoded.encoding();
      default -> null;
    };
  }

  @Builtin(value = "default_external", kind = Builtin.Kind.SINGLETON)
  public static Object defaultExternal(Context ctx, Object self) {
    return Encodings.toObject(ctx, Encodings.defaultExternal(ctx));
  }

  @Builtin(value = "default_internal", kind = Builtin.Kind.SINGLETON)
  public static Object defaultInternal(Context ctx, Object self) {
    return toObjectOrNil(ctx, Encodings.defaultInternal(ctx));
  }

  @Builtin(value = "default_external=", kind = Builtin.Kind.SINGLETON)
  public static Object setDefaultExternal(Context ctx, Object self, Object encoding) {
    Warnings.verbose(ctx, "setting Encoding.default_external");
    if (encoding == NIL) {
      throw ctx.errors.argumentError("default external can not be nil");
    }
    Encodings.setDefaultExternal(ctx, Encodings.from(ctx, encoding));
    return encoding;
  }

  @Builtin(value = "default_internal=", kind = Builtin.Kind.SINGLETON)
  public static Object setDefaultInternal(Context ctx, Object self, Object encoding) {
    Warnings.verbose(ctx, "setting Encoding.default_internal");
    Encodings.setDefaultInternal(ctx, encoding == NIL ? null : Encodings.from(ctx, encoding));
    return encoding;
  }

  @Builtin(value = "locale_charmap", kind = Builtin.Kind.SINGLETON)
  public static RubyString localeCharmap(Context ctx, Object self) {
    Encoding locale = Encodings.locale(ctx);
    return RubyString.ofAscii(
        ctx, locale == USASCIIEncoding.INSTANCE ? "ANSI_X3.4-1968" : locale.toString());
  }

  @Builtin(value = "_load", kind = Builtin.Kind.SINGLETON)
  public static Object load(Context ctx, Object self, Object name) {
    return find(ctx, self, name);
  }

  @Builtin("_dump")
  public static RubyString dump(Context ctx, RubyEncoding self, @Nullable Object depth) {
    return name(ctx, self);
  }

  @Builtin({"to_s", "name"})
  public static RubyString name(Context ctx, RubyEncoding self) {
    return frozenName(ctx, self.name());
  }

  @Builtin("names")
  public static RubyArray names(Context ctx, RubyEncoding self) {
    return frozenNames(ctx, currentNames(ctx, self));
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyEncoding self) {
    return RubyString.ofAscii(
        ctx,
        "#<Encoding:"
            + RubyString.describe(self.encoding())
            + (self.isDummy() ? " (dummy)>" : ">"));
  }

  @Builtin("dummy?")
  public static boolean isDummy(RubyEncoding self) {
    return self.isDummy();
  }

  @Builtin("ascii_compatible?")
  public static boolean isAsciiCompatible(RubyEncoding self) {
    return self.encoding().isAsciiCompatible();
  }

  private static List<String> currentNames(Context ctx, RubyEncoding encoding) {
    List<String> names = new ArrayList<>(encoding.names);
    for (String alias : MOVING_ALIASES) {
      if (toObjectOrNil(ctx, Encodings.find(ctx, alias)) == encoding) {
        names.add(alias);
      }
    }
    return names;
  }

  private static RubyArray frozenNames(Context ctx, List<String> names) {
    RubyArray array = RubyArray.create(ctx);
    for (String name : names) {
      array.add(frozenName(ctx, name));
    }
    return array;
  }

  private static RubyString frozenName(Context ctx, String name) {
    return FrozenStrings.intern(ctx, RubyString.ofAscii(ctx, name));
  }

  static Object toObjectOrNil(Context ctx, @Nullable Encoding encoding) {
    return encoding == null ? NIL : Encodings.toObject(ctx, encoding);
  }
}
