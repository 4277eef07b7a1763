package balas.ruby.core.common;

import balas.ruby.host.Host;
import balas.ruby.host.OsString;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import org.jcodings.Encoding;

/** Between Ruby's paths and the host's, which are {@link OsString}s. */
public final class Paths {
  private static final RubySymbol TO_PATH = RubySymbol.of("to_path");

  private Paths() {}

  /** What a path argument means, through {@code to_path} and {@code to_str}. */
  public static RubyString toPath(Context ctx, Object value) {
    RubyString path = convert(ctx, value);
    if (hasNul(path)) {
      throw ctx.errors.argumentError("path name contains null byte");
    }
    return path;
  }

  /** A path argument as the host takes it. */
  public static String toHostPath(Context ctx, Object value) {
    return toHost(toPath(ctx, value));
  }

  public static String toHost(RubyString string) {
    return OsString.decode(string.bytes(), string.start, string.length);
  }

  public static RubyString toRuby(Context ctx, String text, Encoding encoding) {
    return RubyString.of(ctx, OsString.encode(text), encoding);
  }

  /** Any other string that is bound for the C library. */
  public static String toCString(Context ctx, Object value) {
    RubyString string = Convert.toStr(ctx, value);
    if (hasNul(string)) {
      throw ctx.errors.argumentError("string contains null byte");
    }
    return toHost(string);
  }

  public static RubyString convert(Context ctx, Object value) {
    Object named = value instanceof RubyString ? null : Dispatch.callIfDefined(ctx, value, TO_PATH);
    RubyString path = Convert.toStr(ctx, named == null ? value : named);
    if (!path.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "incompatible character encoding: " + path.encoding());
    }
    return path;
  }

  private static boolean hasNul(RubyString string) {
    for (int i = 0; i < string.length; i++) {
      if (string.byteAt(i) == 0) {
        return true;
      }
    }
    return false;
  }

  /** The path itself if it cannot be resolved. */
  public static String realPath(Host host, String path) {
    try {
      return host.realPath(path);
    } catch (IOException e) {
      return path;
    }
  }
}
