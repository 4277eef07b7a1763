package balas.ruby.core.common;

import balas.ruby.host.Answer;
import balas.ruby.host.OsError;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The classes under Errno, and the way from a failed system call to one of their instances. */
public final class Errno {
  private static final RubySymbol NUMBER = RubySymbol.of("Errno");

  /** Errors of other systems, whose names all mean NOERROR. */
  private static final String FOREIGN =
      "EAUTH EBADARCH EBADEXEC EBADMACHO EBADRPC ECAPMODE EDEVERR EDOOFUS EFTYPE EIPSEC ELAST"
          + " ENEEDAUTH ENOATTR ENOPOLICY ENOTCAPABLE EPROCLIM EPROCUNAVAIL EPROGMISMATCH"
          + " EPROGUNAVAIL EPWROFF EQFULL ERPCMISMATCH ESHLIBVERS";

  private final Map<Long, RubyClass> classes = new HashMap<>();

  private Errno(RubyRuntime runtime) {
    RubyModule errno = runtime.defineModule("Errno");
    RubyClass parent = runtime.classes.error(ErrorClass.SYSTEM_CALL_ERROR);
    for (OsError error : OsError.ALL) {
      RubyClass type = runtime.defineClass("Errno::".concat(error.name), parent, null);
      type.constants.set(NUMBER, (long) error.number, null);
      classes.put((long) error.number, type);
    }
    errno.constants.set("EWOULDBLOCK", classOf(OsError.EAGAIN));
    errno.constants.set("EDEADLOCK", classOf(OsError.named("EDEADLK")));
    errno.constants.set("EOPNOTSUPP", classOf(OsError.named("ENOTSUP")));
    for (String name : FOREIGN.split(" ", -1)) {
      errno.constants.set(name, classOf(OsError.NOERROR));
    }
  }

  public static Errno of(Context ctx) {
    return ctx.runtime.service(Errno.class, Errno::new);
  }

  public RubyClass classOf(OsError error) {
    return Objects.requireNonNull(classOf(error.number));
  }

  public @Nullable RubyClass classOf(long number) {
    return classes.get(number);
  }

  /** {@code detail}, such as a path, follows the system's message. */
  public static RaiseException raise(Context ctx, OsError error, @Nullable String detail) {
    return raise(ctx, error.result(), null, detail);
  }

  public static RaiseException raise(Context ctx, IOException failure, @Nullable String detail) {
    return raise(ctx, OsError.of(failure), detail);
  }

  /**
   * For what a {@link Posix} call returned. {@code function} is where CRuby says that it failed.
   */
  public static RaiseException raise(
      Context ctx, long result, @Nullable String function, @Nullable String detail) {
    RubyClass type = of(ctx).classOf(-result);
    String message = describe(-result);
    if (detail != null) {
      message += (function == null ? "" : " @ " + function) + " - " + detail;
    }
    RubyString text = Paths.toRuby(ctx, message, UTF8Encoding.INSTANCE);
    if (text.codeRange() == RubyString.CodeRange.BROKEN) {
      text.setEncoding(ASCIIEncoding.INSTANCE);
    }
    return ctx.errors
        .raise(type != null ? type : ctx.classes.error(ErrorClass.SYSTEM_CALL_ERROR), text)
        .with("errno", -result);
  }

  /** Returns the result of a {@link Posix} call, unless that is a failure. */
  public static long check(
      Context ctx, long result, @Nullable String function, @Nullable String detail) {
    if (result < 0) {
      throw raise(ctx, result, function, detail);
    }
    return result;
  }

  public static long check(Context ctx, long result) {
    return check(ctx, result, null, null);
  }

  public static <T> T check(
      Context ctx, Answer<T> answer, @Nullable String function, @Nullable String detail) {
    T value = answer.value();
    if (value == null) {
      throw raise(ctx, answer.result(), function, detail);
    }
    return value;
  }

  public static <T> T check(Context ctx, Answer<T> answer) {
    return check(ctx, answer, null, null);
  }

  public static String describe(long number) {
    OsError error = OsError.of(number);
    return error == null ? "Unknown error " + number : error.message;
  }
}
