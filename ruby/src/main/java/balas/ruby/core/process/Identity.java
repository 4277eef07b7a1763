package balas.ruby.core.process;

import balas.ruby.core.io.FileChanges;
import balas.ruby.core.io.Paths;
import balas.ruby.host.Posix;
import balas.ruby.host.SystemCall;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyString;
import java.util.Locale;

/** The user and the group of a process, which each have a real, an effective and a saved id. */
enum Identity {
  USER,
  GROUP;

  static final long UNCHANGED = -1;

  long real(Context ctx) {
    return Resources.call(ctx, this == USER ? SystemCall.GETUID : SystemCall.GETGID);
  }

  long effective(Context ctx) {
    return Resources.call(ctx, this == USER ? SystemCall.GETEUID : SystemCall.GETEGID);
  }

  /** Each may be a number, a name or {@link #UNCHANGED}. */
  void set(Context ctx, Object real, Object effective, Object saved) {
    Resources.call(
        ctx,
        this == USER ? SystemCall.SETRESUID : SystemCall.SETRESGID,
        toId(ctx, real),
        toId(ctx, effective),
        toId(ctx, saved));
  }

  long toId(Context ctx, Object value) {
    RubyString text = Values.isInteger(value) ? null : Convert.tryStr(ctx, value);
    if (text == null) {
      return FileChanges.toUnsigned(ctx, value);
    }
    String name = Paths.toCString(ctx, text);
    Posix posix = ctx.runtime.host.posix();
    Posix.Account account = this == USER ? posix.account(name) : null;
    long id = this == GROUP ? posix.groupId(name) : account == null ? -1 : account.user();
    if (id < 0) {
      throw ctx.errors.argumentError(
          "can't find " + name().toLowerCase(Locale.ROOT) + " for " + name);
    }
    return id;
  }
}
