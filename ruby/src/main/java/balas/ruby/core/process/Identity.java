package balas.ruby.core.process;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.host.Processes;
import balas.ruby.host.Users;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.Locale;

/** The user and the group of a process, which each have a real, an effective and a saved id. */
enum Identity {
  USER(Processes.Owner.USER),
  GROUP(Processes.Owner.GROUP);

  static final long UNCHANGED = -1;

  private final Processes.Owner owner;

  Identity(Processes.Owner owner) {
    this.owner = owner;
  }

  long real(Context ctx) {
    return Errno.check(ctx, ctx.runtime.host.posix().inquiries().id(owner, false));
  }

  long effective(Context ctx) {
    return Errno.check(ctx, ctx.runtime.host.posix().inquiries().id(owner, true));
  }

  void set(Context ctx, Object id) {
    Errno.check(ctx, Resources.system(ctx).setId(owner, toId(ctx, id)));
  }

  void set(Context ctx, Object real, Object effective) {
    Errno.check(ctx, Resources.system(ctx).setIds(owner, toId(ctx, real), toId(ctx, effective)));
  }

  /** Each may be a number, a name or {@link #UNCHANGED}. */
  void set(Context ctx, Object real, Object effective, Object saved) {
    Errno.check(
        ctx,
        Resources.system(ctx)
            .setIds(owner, toId(ctx, real), toId(ctx, effective), toId(ctx, saved)));
  }

  long toId(Context ctx, Object value) {
    RubyString text = Values.isInteger(value) ? null : Convert.tryStr(ctx, value);
    if (text == null) {
      return Convert.toUnsigned(ctx, value);
    }
    String name = Paths.toCString(ctx, text);
    Users users = ctx.runtime.host.posix().users();
    List<Long> ids =
        this == USER
            ? Errno.check(ctx, users.user(name)).stream().map(Users.User::id).toList()
            : Errno.check(ctx, users.groupNamed(name)).stream().map(Users.Group::id).toList();
    if (ids.isEmpty()) {
      throw ctx.errors.argumentError(
          "can't find " + name().toLowerCase(Locale.ROOT) + " for " + name);
    }
    return ids.getFirst();
  }
}
