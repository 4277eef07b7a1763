package balas.ruby.core.process;

import balas.ruby.core.common.Errno;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Process::UID, and Process::GID, which has the same methods. */
@CoreModule("Process::UID")
public final class Privileges {
  private Privileges() {}

  private static Identity of(Context ctx, Object self) {
    RubyModule groups = ctx.classes.named("Process::GID");
    return self == groups || ctx.isA(self, groups) ? Identity.GROUP : Identity.USER;
  }

  @Builtin(value = "rid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long real(Context ctx, Object self) {
    return of(ctx, self).real(ctx);
  }

  @Builtin(value = "eid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long effective(Context ctx, Object self) {
    return of(ctx, self).effective(ctx);
  }

  @Builtin(value = "from_name", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long fromName(Context ctx, Object self, Object name) {
    return of(ctx, self).toId(ctx, name);
  }

  @Builtin(value = "change_privilege", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object change(Context ctx, Object self, Object id) {
    of(ctx, self).set(ctx, id, id, id);
    return id;
  }

  @Builtin(
      value = {"grant_privilege", "eid="},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object grant(Context ctx, Object self, Object id) {
    long wanted = fromName(ctx, self, id);
    of(ctx, self)
        .set(
            ctx,
            Identity.UNCHANGED,
            wanted,
            wanted == real(ctx, self) ? Identity.UNCHANGED : wanted);
    return id;
  }

  @Builtin(value = "re_exchange", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long exchange(Context ctx, Object self) {
    long real = real(ctx, self);
    of(ctx, self).set(ctx, effective(ctx, self), real, real);
    return real;
  }

  @Builtin(
      value = {"re_exchangeable?", "sid_available?"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isAvailable(Object self) {
    return true;
  }

  @Builtin(value = "switch", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object switchToReal(Context ctx, Object self, @Nullable RubyProc block) {
    long effective = effective(ctx, self);
    if (effective == real(ctx, self)) {
      throw Errno.raise(ctx, OsError.EPERM, null);
    }
    grant(ctx, self, real(ctx, self));
    if (block == null) {
      return effective;
    }
    try {
      return block.call(ctx);
    } finally {
      grant(ctx, self, effective);
    }
  }
}
