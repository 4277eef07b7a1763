package balas.ruby.stdlib.system;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.encoding.Encodings;
import balas.ruby.core.io.Errno;
import balas.ruby.core.io.Mode;
import balas.ruby.core.io.Paths;
import balas.ruby.core.io.RubyIO;
import balas.ruby.core.thread.Blocking;
import balas.ruby.host.NameService;
import balas.ruby.host.OsError;
import balas.ruby.host.SystemCall;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Primitives over the host's {@link Posix}. */
public final class SystemLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  /**
   * Calls a {@link SystemCall} that does not wait, and returns its result or the negated errno. A
   * string is passed as a buffer, and takes what the call wrote unless it is frozen. Nil is null.
   */
  @Primitive("system_call")
  public static long systemCall(Context ctx, RubySymbol function, Object[] arguments) {
    Object[] actual = new Object[arguments.length];
    for (int i = 0; i < actual.length; i++) {
      actual[i] =
          arguments[i] instanceof RubyString string
              ? toBuffer(string)
              : (Object) (arguments[i] == NIL ? 0 : Convert.toLong(ctx, arguments[i]));
    }
    return ctx.runtime.host.posix().call(SystemCall.valueOf(function.name), actual);
  }

  private static ByteBuffer toBuffer(RubyString string) {
    if (string.isFrozen()) {
      return ByteBuffer.wrap(string.bytes, string.start, string.length).asReadOnlyBuffer();
    }
    string.modify(string.length);
    return ByteBuffer.wrap(string.bytes, string.start, string.length);
  }

  @Primitive("system_check")
  public static long check(Context ctx, long result, @Nullable RubyString detail) {
    return Errno.check(ctx, result, null, detail == null ? null : Paths.toHost(detail));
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

  /** The users with a name or an id, or all for nil, as the fields of Etc::Passwd. */
  @Primitive("users")
  public static Object users(Context ctx, Object key) {
    return toRuby(ctx, names(ctx).users(toKey(ctx, key)));
  }

  /** As {@link #users}, for Etc::Group. */
  @Primitive("groups")
  public static Object groups(Context ctx, Object key) {
    return toRuby(ctx, names(ctx).groups(toKey(ctx, key)));
  }

  /** An array of family, type, protocol, address and canonical name for each, or an error code. */
  @Primitive("resolve_addresses")
  public static Object resolveAddresses(
      Context ctx, Object host, Object service, int family, int type, int protocol, int flags) {
    NameService names = names(ctx);
    NameService.Query query =
        new NameService.Query(
            (String) toKey(ctx, host), (String) toKey(ctx, service), family, type, protocol, flags);
    return toRuby(ctx, patiently(ctx, () -> names.addresses(query)));
  }

  /** The host's name and the service's, or an error code. */
  @Primitive("resolve_names")
  public static Object resolveNames(Context ctx, RubyString address, int flags) {
    NameService names = names(ctx);
    byte[] bytes = address.toBytes();
    return toRuby(ctx, patiently(ctx, () -> names.namesOf(bytes, flags)));
  }

  @Primitive("resolution_error_message")
  public static String errorMessage(Context ctx, int code) {
    return names(ctx).describe(code);
  }

  @Primitive("interface_addresses")
  public static Object interfaceAddresses(Context ctx) {
    return toRuby(ctx, names(ctx).interfaces());
  }

  @Primitive("processor_count")
  public static int processorCount(Context ctx) {
    return Runtime.getRuntime().availableProcessors();
  }

  /** A look-up cannot be interrupted, so it runs on a thread that its caller may abandon. */
  private static Object patiently(Context ctx, Callable<Object> lookup) {
    FutureTask<Object> task = new FutureTask<>(lookup);
    Thread.ofPlatform().daemon().name("balas-resolver").start(task);
    try {
      return Blocking.<Object, ExecutionException>run(ctx, task::get);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private static NameService names(Context ctx) {
    NameService names = ctx.runtime.host.posix().names();
    if (names == null) {
      throw Errno.raise(ctx, OsError.ENOSYS, "name service");
    }
    return names;
  }

  private static @Nullable Object toKey(Context ctx, Object key) {
    return key == NIL ? null : key instanceof Long ? key : Paths.toCString(ctx, key);
  }

  private static Object toRuby(Context ctx, Object value) {
    return switch (value) {
      case List<?> list ->
          RubyArray.of(ctx, list.stream().map(element -> toRuby(ctx, element)).toArray());
      case String text -> Paths.toRuby(ctx, text, Encodings.locale(ctx));
      case byte[] bytes -> RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
      default -> ((Number) value).longValue();
    };
  }
}
