package balas.ruby.core.string.encoding;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jcodings.Encoding;
import org.jcodings.EncodingDB;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Goes between encodings, their names and their Ruby objects, and keeps the default ones. */
@CoreModule("Encoding")
public final class Encodings {
  private static final class Defaults {
    final Encoding locale;
    Encoding external;
    @Nullable Encoding internal;

    Defaults(RubyRuntime runtime) {
      locale = localeEncoding(runtime.host.environment());
      external = locale;
    }
  }

  private Encodings() {}

  /** Has the class Encoding defined when a program first names it. */
  public static void defineLazily(RubyRuntime runtime) {
    runtime.defineLazily(runtime.classes.object, "Encoding", EncodingTable::of);
  }

  @Primitive(value = "encoding_object")
  public static Object encodingObject(Context ctx, Object encoding) {
    return toObject(ctx, (Encoding) encoding);
  }

  public static RubyEncoding toObject(Context ctx, Encoding encoding) {
    return EncodingTable.of(ctx).objectFor(encoding);
  }

  /** The encoding that an Encoding or a name stands for. Raises ArgumentError for none. */
  public static Encoding from(Context ctx, Object value) {
    Encoding encoding = fromOrUnset(ctx, value);
    if (encoding == null) {
      throw ctx.errors.argumentError("unknown encoding name - internal");
    }
    return encoding;
  }

  /** As {@link #from}, but null for "internal" while there is no default internal encoding. */
  public static @Nullable Encoding fromOrUnset(Context ctx, Object value) {
    if (value instanceof RubyEncoding object) {
      return object.encoding();
    }
    String name = checkName(ctx, Convert.toStr(ctx, value));
    Encoding encoding = find(ctx, name);
    if (encoding == null && !name.equalsIgnoreCase("internal")) {
      throw ctx.errors.argumentError("unknown encoding name - " + name);
    }
    return encoding;
  }

  /** Orders encodings as {@code Encoding.list} does. */
  public static int compare(Encoding a, Encoding b) {
    return Integer.compare(indexOf(a), indexOf(b));
  }

  private static int indexOf(Encoding encoding) {
    return EncodingDB.getEncodings().get(encoding.getName()).getIndex();
  }

  /** Knows aliases, "external", "internal", "locale" and "filesystem". Null if there is none. */
  public static @Nullable Encoding find(Context ctx, String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "external", "filesystem" -> defaultExternal(ctx);
      case "internal" -> defaultInternal(ctx);
      case "locale" -> locale(ctx);
      default ->
          lookUp(name) instanceof Encoding known
              ? known
              : EncodingTable.of(ctx).named(name) instanceof RubyEncoding aliased
                  ? aliased.encoding()
                  : null;
    };
  }

  private static @Nullable Encoding lookUp(String name) {
    if (name.equalsIgnoreCase("UTF-8")) {
      return UTF8Encoding.INSTANCE;
    }
    byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
    synchronized (EncodingDB.class) {
      EncodingDB.Entry entry = EncodingDB.getEncodings().get(bytes);
      if (entry == null) {
        entry = EncodingDB.getAliases().get(bytes);
      }
      return entry == null ? null : entry.getEncoding();
    }
  }

  private static String checkName(Context ctx, RubyString name) {
    if (!name.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError("invalid encoding name (non ASCII)");
    }
    String text = name.toString();
    if (text.indexOf(0) >= 0) {
      throw ctx.errors.argumentError("invalid encoding name (NUL byte)");
    }
    return text;
  }

  public static List<RubyEncoding> all(Context ctx) {
    return List.copyOf(EncodingTable.of(ctx).all);
  }

  public static void alias(Context ctx, String name, Encoding encoding) {
    RubyEncoding object = toObject(ctx, encoding);
    EncodingTable.of(ctx).name(object.realClass(), object, name);
  }

  public static Encoding defaultExternal(Context ctx) {
    return defaults(ctx).external;
  }

  public static @Nullable Encoding defaultInternal(Context ctx) {
    return defaults(ctx).internal;
  }

  /** Tells whether there is a default internal encoding, without seeking the runtime's settings. */
  public static BooleanSupplier watchDefaultInternal(Context ctx) {
    Defaults defaults = defaults(ctx);
    return () -> defaults.internal != null;
  }

  public static Encoding locale(Context ctx) {
    return defaults(ctx).locale;
  }

  public static void setDefaultExternal(Context ctx, Encoding encoding) {
    defaults(ctx).external = encoding;
  }

  public static void setDefaultInternal(Context ctx, @Nullable Encoding encoding) {
    defaults(ctx).internal = encoding;
  }

  /** The encoding of what {@code inspect} methods return. */
  public static Encoding forInspection(Context ctx) {
    Defaults defaults = defaults(ctx);
    Encoding encoding = defaults.internal != null ? defaults.internal : defaults.external;
    return encoding.isAsciiCompatible() ? encoding : USASCIIEncoding.INSTANCE;
  }

  private static Defaults defaults(Context ctx) {
    return ctx.runtime.service(Defaults.class, Defaults::new);
  }

  /** Only a locale that is named and says otherwise turns UTF-8 off. */
  private static Encoding localeEncoding(Map<String, String> environment) {
    for (String variable : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
      String locale = environment.getOrDefault(variable, "");
      if (locale.equals("C") || locale.equals("POSIX")) {
        return USASCIIEncoding.INSTANCE;
      } else if (!locale.isEmpty()) {
        int modifier = locale.indexOf('@');
        String plain = modifier < 0 ? locale : locale.substring(0, modifier);
        String charset = plain.substring(plain.indexOf('.') + 1);
        Encoding named = charset.equalsIgnoreCase("utf8") ? null : lookUp(charset);
        return named != null ? named : UTF8Encoding.INSTANCE;
      }
    }
    return UTF8Encoding.INSTANCE;
  }
}
