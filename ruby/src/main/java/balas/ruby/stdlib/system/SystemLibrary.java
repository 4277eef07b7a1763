package balas.ruby.stdlib.system;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.io.Mode;
import balas.ruby.core.io.RubyIO;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.host.Table;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Primitives over the host's {@link Posix}. */
public final class SystemLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  /** The numbers of a {@link Table}, by name. */
  @Primitive("system_numbers")
  public static RubyHash numbers(Context ctx, RubySymbol table) {
    RubyHash numbers = RubyHash.create(ctx);
    for (Map.Entry<String, Long> number : Table.valueOf(table.name).numbers().entrySet()) {
      numbers.put(ctx, RubySymbol.of(number.getKey()), number.getValue());
    }
    return numbers;
  }

  @Primitive("system_check")
  public static long check(Context ctx, long result, @Nullable Object detail) {
    return Errno.check(
        ctx, result, null, detail instanceof RubyString name ? Paths.toHost(name) : null);
  }

  @Primitive("io_require_unbuffered")
  public static void requireUnbuffered(Context ctx, RubyIO io, RubyString method) {
    io.requireNoReadAhead(ctx, method.toString());
  }

  /** Takes one direction from a stream, and says whether the other remains. */
  @Primitive("io_forbid")
  public static boolean forbid(Context ctx, RubyIO io, boolean writing) {
    Mode mode = io.mode(ctx);
    mode.writable &= !writing;
    mode.readable &= writing;
    return mode.readable || mode.writable;
  }

  /** Makes arrays of lists, and Ruby's strings and integers of Java's. */
  static Object toRuby(Context ctx, Object value) {
    return switch (value) {
      case List<?> list ->
          RubyArray.of(ctx, list.stream().map(element -> toRuby(ctx, element)).toArray());
      case String text -> Paths.toRuby(ctx, text, Encodings.locale(ctx));
      case byte[] bytes -> RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
      case ByteBuffer buffer -> {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(0, bytes);
        yield toRuby(ctx, bytes);
      }
      default -> ((Number) value).longValue();
    };
  }
}
