package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.memory.Collector;
import balas.ruby.host.Command;
import balas.ruby.host.Processes;
import balas.ruby.host.Table;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of Process for ids, groups, sessions, priorities and limits. */
@CoreModule("Process")
public final class Resources {
  static final List<String> UNLIMITED = List.of("INFINITY", "SAVED_MAX", "SAVED_CUR");

  private Resources() {}

  public static Processes system(Context ctx) {
    return ctx.runtime.host.posix().processes();
  }

  /** Negative if there is none of that name. */
  public static int resourceNamed(String name) {
    return Table.RESOURCE.numbers().getOrDefault("RLIMIT_" + name, -1L).intValue();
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
    } else if (resourceNamed(name) < 0) {
      throw ctx.errors.argumentError("invalid resource name: " + name);
    }
    return resourceNamed(name);
  }

  public static long toLimit(Context ctx, Object limit) {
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
    Command.Limit limit = Errno.check(ctx, system(ctx).limit(toResource(ctx, resource)));
    return RubyArray.of(ctx, toInteger(limit.soft()), toInteger(limit.hard()));
  }

  @Builtin(value = "setrlimit", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setLimits(
      Context ctx, Object self, Object resource, Object soft, @Nullable Object hard) {
    long first = toLimit(ctx, soft);
    long second = hard == null || hard == NIL ? first : toLimit(ctx, hard);
    Errno.check(
        ctx, system(ctx).setLimit(new Command.Limit(toResource(ctx, resource), first, second)));
  }

  @Builtin(value = "getpriority", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long priority(Context ctx, Object self, int kind, int id) {
    return Errno.check(ctx, system(ctx).priority(kind, id));
  }

  @Builtin(value = "setpriority", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long setPriority(Context ctx, Object self, int kind, int id, int priority) {
    return Errno.check(ctx, system(ctx).setPriority(kind, id, priority));
  }

  @Builtin(value = "pid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long pid(Context ctx, Object self) {
    return ctx.runtime.host.processId();
  }

  @Builtin(value = "ppid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long parent(Context ctx, Object self) {
    return Errno.check(ctx, system(ctx).parent());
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
    return Errno.check(ctx, system(ctx).group(pid));
  }

  @Builtin(value = "setpgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long setGroup(Context ctx, Object self, int pid, int group) {
    return Errno.check(ctx, system(ctx).setGroup(pid, group));
  }

  @Builtin(value = "getsid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long session(Context ctx, Object self, @Nullable Object pid) {
    return Errno.check(
        ctx, system(ctx).session(pid == null || pid == NIL ? 0 : Convert.toInt(ctx, pid)));
  }

  @Builtin(value = "setsid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long startSession(Context ctx, Object self) {
    return Errno.check(ctx, system(ctx).startSession());
  }

  @Builtin(value = "warmup", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean warmUp(Context ctx, Object self) {
    Collector.collect(ctx);
    return true;
  }
}
