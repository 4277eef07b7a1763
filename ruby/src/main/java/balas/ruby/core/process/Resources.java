package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.io.Errno;
import balas.ruby.host.Linux;
import balas.ruby.host.SystemCall;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of Process for ids, groups, sessions, priorities and limits. */
@CoreModule("Process")
public final class Resources {
  /** In the order of their numbers. */
  static final List<String> NAMES =
      List.of(
          "CPU",
          "FSIZE",
          "DATA",
          "STACK",
          "CORE",
          "RSS",
          "NPROC",
          "NOFILE",
          "MEMLOCK",
          "AS",
          "",
          "SIGPENDING",
          "MSGQUEUE",
          "NICE",
          "RTPRIO",
          "RTTIME");

  static final List<String> UNLIMITED = List.of("INFINITY", "SAVED_MAX", "SAVED_CUR");

  private Resources() {}

  static long call(Context ctx, SystemCall function, Object... arguments) {
    return Errno.check(ctx, ctx.runtime.host.posix().call(function, arguments));
  }

  /** A limit is unsigned. */
  static Object toInteger(long limit) {
    return limit >= 0
        ? (Object) limit
        : BigInteger.valueOf(limit).add(BigInteger.ONE.shiftLeft(Long.SIZE));
  }

  private static @Nullable String nameOf(Context ctx, Object value) {
    Object name =
        value instanceof RubySymbol
            ? value
            : Values.isInteger(value) ? null : Convert.tryStr(ctx, value);
    return name == null ? null : name.toString();
  }

  private static int toResource(Context ctx, Object resource) {
    String name = nameOf(ctx, resource);
    if (name == null) {
      return Convert.toInt(ctx, resource);
    } else if (name.isEmpty() || !NAMES.contains(name)) {
      throw ctx.errors.argumentError("invalid resource name: " + name);
    }
    return NAMES.indexOf(name);
  }

  static long toLimit(Context ctx, Object limit) {
    String name = nameOf(ctx, limit);
    if (name == null) {
      return ((Number) Convert.toInteger(ctx, limit)).longValue();
    } else if (!UNLIMITED.contains(name)) {
      throw ctx.errors.argumentError("invalid resource value: " + name);
    }
    return -1;
  }

  @Builtin(value = "getrlimit", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray limits(Context ctx, Object self, Object resource) {
    ByteBuffer limits = Linux.struct(2 * Long.BYTES);
    call(ctx, SystemCall.PRLIMIT, 0, toResource(ctx, resource), 0, limits);
    return RubyArray.of(ctx, toInteger(limits.getLong()), toInteger(limits.getLong()));
  }

  @Builtin(value = "setrlimit", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setLimits(
      Context ctx, Object self, Object resource, Object soft, @Nullable Object hard) {
    long first = toLimit(ctx, soft);
    ByteBuffer limits =
        Linux.struct(2 * Long.BYTES)
            .putLong(first)
            .putLong(hard == null || hard == NIL ? first : toLimit(ctx, hard));
    call(ctx, SystemCall.PRLIMIT, 0, toResource(ctx, resource), limits.rewind(), 0);
  }

  @Builtin(value = "getpriority", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long priority(Context ctx, Object self, int kind, int id) {
    return call(ctx, SystemCall.GETPRIORITY, kind, id) - SystemCall.PRIORITY_BIAS;
  }

  @Builtin(value = "setpriority", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long setPriority(Context ctx, Object self, int kind, int id, int priority) {
    return call(ctx, SystemCall.SETPRIORITY, kind, id, priority);
  }

  @Builtin(value = "pid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long pid(Context ctx, Object self) {
    return ctx.runtime.host.processId();
  }

  @Builtin(value = "ppid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long parent(Context ctx, Object self) {
    return call(ctx, SystemCall.GETPPID);
  }

  @Builtin(value = "getpgrp", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long ownGroup(Context ctx, Object self) {
    return group(ctx, self, 0);
  }

  @Builtin(value = "setpgrp", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long startGroup(Context ctx, Object self) {
    return setGroup(ctx, self, 0, 0);
  }

  @Builtin(value = "getpgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long group(Context ctx, Object self, int pid) {
    return call(ctx, SystemCall.GETPGID, pid);
  }

  @Builtin(value = "setpgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long setGroup(Context ctx, Object self, int pid, int group) {
    return call(ctx, SystemCall.SETPGID, pid, group);
  }

  @Builtin(value = "getsid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long session(Context ctx, Object self, @Nullable Object pid) {
    return call(ctx, SystemCall.GETSID, pid == null || pid == NIL ? 0 : Convert.toInt(ctx, pid));
  }

  @Builtin(value = "setsid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long startSession(Context ctx, Object self) {
    return call(ctx, SystemCall.SETSID);
  }

  @Builtin(value = "warmup", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean warmUp(Context ctx, Object self) {
    ctx.send(ctx.constant("GC"), "start");
    return true;
  }
}
