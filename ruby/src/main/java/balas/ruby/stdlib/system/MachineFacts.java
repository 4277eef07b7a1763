package balas.ruby.stdlib.system;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.Processes;
import balas.ruby.host.Users;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives under Etc. */
public final class MachineFacts {
  private MachineFacts() {}

  /** The users with a name or an id, or all for nil, as the fields of Etc::Passwd. */
  @Primitive("users")
  public static Object users(Context ctx, Object key) {
    Users users = ctx.runtime.host.posix().users();
    Answer<List<Users.User>> found =
        key == NIL
            ? users.users()
            : key instanceof Long id ? users.user(id) : users.user(Paths.toCString(ctx, key));
    List<Object> entries = new ArrayList<>();
    for (Users.User user : Errno.check(ctx, found)) {
      entries.add(
          List.of(
              user.name(),
              user.password(),
              user.id(),
              user.group(),
              user.fullName(),
              user.home(),
              user.shell()));
    }
    return SystemLibrary.toRuby(ctx, entries);
  }

  /** As {@link #users}, for Etc::Group. */
  @Primitive("groups")
  public static Object groups(Context ctx, Object key) {
    Users users = ctx.runtime.host.posix().users();
    Answer<List<Users.Group>> found =
        key == NIL
            ? users.allGroups()
            : key instanceof Long id
                ? users.groupNumbered(id)
                : users.groupNamed(Paths.toCString(ctx, key));
    List<Object> entries = new ArrayList<>();
    for (Users.Group group : Errno.check(ctx, found)) {
      entries.add(List.of(group.name(), group.password(), group.id(), group.members()));
    }
    return SystemLibrary.toRuby(ctx, entries);
  }

  @Primitive("login_name")
  public static @Nullable Object loginName(Context ctx) {
    String name = ctx.runtime.host.posix().processes().loginName().value();
    return name == null ? null : SystemLibrary.toRuby(ctx, name);
  }

  @Primitive("machine_names")
  public static Object machineNames(Context ctx) {
    Processes.Machine names = Errno.check(ctx, ctx.runtime.host.posix().processes().machine());
    return SystemLibrary.toRuby(
        ctx,
        List.of(names.system(), names.node(), names.release(), names.version(), names.processor()));
  }

  @Primitive("processor_count")
  public static int processorCount(Context ctx) {
    return Runtime.getRuntime().availableProcessors();
  }

  @Primitive("system_setting")
  public static Object setting(Context ctx, int name) {
    return limit(ctx, ctx.runtime.host.posix().processes().setting(name), "sysconf");
  }

  @Primitive("file_setting")
  public static Object fileSetting(Context ctx, int descriptor, int name) {
    Descriptors system = ctx.runtime.host.posix().descriptors();
    return limit(ctx, system.setting(descriptor, name), "fpathconf");
  }

  @Primitive("system_setting_text")
  public static Object settingText(Context ctx, int name) {
    Answer<String> text = ctx.runtime.host.posix().processes().settingText(name);
    return text.result() == 0
        ? NIL
        : SystemLibrary.toRuby(ctx, Errno.check(ctx, text, null, "confstr"));
  }

  private static Object limit(Context ctx, Answer<Long> answer, String function) {
    Long value = Errno.check(ctx, answer, null, function);
    return value == -1 ? NIL : value;
  }
}
