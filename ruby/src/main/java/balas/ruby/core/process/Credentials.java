package balas.ruby.core.process;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.List;

/** The methods of Process that tell and change whose process this is. */
@CoreModule("Process")
public final class Credentials {
  private static final int MOST_GROUPS = 65536;

  private int groupLimit = MOST_GROUPS;

  private Credentials(RubyRuntime runtime) {}

  private static Credentials of(Context ctx) {
    return ctx.runtime.service(Credentials.class, Credentials::new);
  }

  public static List<Long> groupIds(Context ctx) {
    return Errno.check(ctx, ctx.runtime.host.posix().inquiries().groups());
  }

  @Builtin(value = "groups", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray groups(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, groupIds(ctx));
  }

  @Builtin(value = "groups=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray setGroups(Context ctx, Object self, RubyArray groups) {
    Object[] members = groups.toArray();
    if (members.length > of(ctx).groupLimit) {
      throw ctx.errors.argumentError("too many groups, " + of(ctx).groupLimit + " max");
    }
    List<Long> ids = new ArrayList<>();
    for (Object group : members) {
      ids.add(Identity.GROUP.toId(ctx, group));
    }
    Errno.check(ctx, Resources.system(ctx).setGroups(ids));
    return groups(ctx, self);
  }

  @Builtin(value = "initgroups", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray initializeGroups(Context ctx, Object self, Object user, Object group) {
    Errno.check(
        ctx,
        Resources.system(ctx)
            .joinGroupsOf(Paths.toCString(ctx, user), Identity.GROUP.toId(ctx, group)));
    return groups(ctx, self);
  }

  @Builtin(value = "maxgroups", kind = Builtin.Kind.MODULE_FUNCTION)
  public static int groupLimit(Context ctx, Object self) {
    return of(ctx).groupLimit;
  }

  @Builtin(value = "maxgroups=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static int setGroupLimit(Context ctx, Object self, int limit) {
    if (limit <= 0) {
      throw ctx.errors.argumentError("maxgroups " + limit + " should be positive");
    }
    of(ctx).groupLimit = Math.min(limit, MOST_GROUPS);
    return groupLimit(ctx, self);
  }

  @Builtin(value = "uid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long realUser(Context ctx, Object self) {
    return Identity.USER.real(ctx);
  }

  @Builtin(value = "euid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long effectiveUser(Context ctx, Object self) {
    return Identity.USER.effective(ctx);
  }

  @Builtin(value = "uid=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setRealUser(Context ctx, Object self, Object id) {
    Identity.USER.set(ctx, id, Identity.UNCHANGED, Identity.UNCHANGED);
    return id;
  }

  @Builtin(value = "euid=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setEffectiveUser(Context ctx, Object self, Object id) {
    Identity.USER.set(ctx, Identity.UNCHANGED, id, Identity.UNCHANGED);
    return id;
  }

  @Builtin(value = "gid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long realGroup(Context ctx, Object self) {
    return Identity.GROUP.real(ctx);
  }

  @Builtin(value = "egid", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long effectiveGroup(Context ctx, Object self) {
    return Identity.GROUP.effective(ctx);
  }

  @Builtin(value = "gid=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setRealGroup(Context ctx, Object self, Object id) {
    Identity.GROUP.set(ctx, id, Identity.UNCHANGED, Identity.UNCHANGED);
    return id;
  }

  @Builtin(value = "egid=", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setEffectiveGroup(Context ctx, Object self, Object id) {
    Identity.GROUP.set(ctx, Identity.UNCHANGED, id, Identity.UNCHANGED);
    return id;
  }
}
