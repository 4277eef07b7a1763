package balas.ruby.core.process;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;

/** Process::Sys: the system calls for user and group ids, as they are. */
@CoreModule("Process::Sys")
public final class IdentityCalls {
  private IdentityCalls() {}

  @Builtin(value = "getuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long realUser(Context ctx, Object self) {
    return Identity.USER.real(ctx);
  }

  @Builtin(value = "geteuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long effectiveUser(Context ctx, Object self) {
    return Identity.USER.effective(ctx);
  }

  @Builtin(value = "setuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setUser(Context ctx, Object self, Object id) {
    Identity.USER.set(ctx, id);
  }

  @Builtin(value = "seteuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setEffectiveUser(Context ctx, Object self, Object id) {
    Identity.USER.set(ctx, Identity.UNCHANGED, id, Identity.UNCHANGED);
  }

  @Builtin(value = "setreuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setBothUsers(Context ctx, Object self, Object real, Object effective) {
    Identity.USER.set(ctx, real, effective);
  }

  @Builtin(value = "setresuid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setAllUsers(
      Context ctx, Object self, Object real, Object effective, Object saved) {
    Identity.USER.set(ctx, real, effective, saved);
  }

  @Builtin(value = "getgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long realGroup(Context ctx, Object self) {
    return Identity.GROUP.real(ctx);
  }

  @Builtin(value = "getegid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long effectiveGroup(Context ctx, Object self) {
    return Identity.GROUP.effective(ctx);
  }

  @Builtin(value = "setgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setGroup(Context ctx, Object self, Object id) {
    Identity.GROUP.set(ctx, id);
  }

  @Builtin(value = "setegid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setEffectiveGroup(Context ctx, Object self, Object id) {
    Identity.GROUP.set(ctx, Identity.UNCHANGED, id, Identity.UNCHANGED);
  }

  @Builtin(value = "setregid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setBothGroups(Context ctx, Object self, Object real, Object effective) {
    Identity.GROUP.set(ctx, real, effective);
  }

  @Builtin(value = "setresgid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setAllGroups(
      Context ctx, Object self, Object real, Object effective, Object saved) {
    Identity.GROUP.set(ctx, real, effective, saved);
  }
}
