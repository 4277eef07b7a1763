package balas.ruby.host.linux;

import balas.ruby.host.Abi;
import balas.ruby.host.Answer;
import balas.ruby.host.Command;
import balas.ruby.host.Processes;
import java.nio.ByteBuffer;
import java.util.List;

/** The calls on processes. */
record LinuxProcesses(Scope scope) implements Processes {
  private static final int RUSAGE_SIZE = 144;
  private static final int NAME_SIZE = 65;

  @Override
  public long spawn(Command command) {
    return scope.launch(command).spawn();
  }

  @Override
  public boolean mayRun(String path) {
    return scope.posix().files().checkAccess(path, Abi.X_OK, true) == 0;
  }

  @Override
  public Answer<Integer> await(long child, int flags) {
    ByteBuffer status = Libc.struct(Integer.BYTES);
    long result = scope.call("waitpid", child, status, flags);
    scope.passOn();
    return new Answer<>(result, result < 0 ? null : status.getInt());
  }

  @Override
  public long signal(long process, int signal) {
    return scope.call("kill", process, signal);
  }

  @Override
  public long parent() {
    return scope.call("getppid");
  }

  @Override
  public long group(long process) {
    return scope.call("getpgid", process);
  }

  @Override
  public long setGroup(long process, long group) {
    return scope.call("setpgid", process, group);
  }

  @Override
  public long session(long process) {
    return scope.call("getsid", process);
  }

  @Override
  public long startSession() {
    return scope.call("setsid");
  }

  @Override
  public Answer<Long> priority(int kind, int id) {
    return Libc.ask("getpriority", Libc.Result.INT, kind, id);
  }

  @Override
  public long setPriority(int kind, int id, int priority) {
    return scope.call("setpriority", kind, id, priority);
  }

  @Override
  public Answer<Command.Limit> limit(int resource) {
    ByteBuffer values = Libc.struct(2 * Long.BYTES);
    long result = scope.call("prlimit", 0, resource, null, values);
    Command.Limit limit = new Command.Limit(resource, values.getLong(), values.getLong());
    return new Answer<>(result, result < 0 ? null : limit);
  }

  @Override
  public long setLimit(Command.Limit limit) {
    return setLimit(0, limit);
  }

  static long setLimit(long process, Command.Limit limit) {
    ByteBuffer values = Libc.struct(2 * Long.BYTES).putLong(limit.soft()).putLong(limit.hard());
    return Libc.call("prlimit", process, limit.resource(), values.rewind(), null);
  }

  @Override
  public Answer<Usage> usage(boolean ofChildren) {
    ByteBuffer fields = Libc.struct(RUSAGE_SIZE);
    long result = scope.call("getrusage", ofChildren ? -1 : 0, fields);
    return new Answer<>(result, result < 0 ? null : new Usage(seconds(fields), seconds(fields)));
  }

  private static double seconds(ByteBuffer timeval) {
    return timeval.getLong() + timeval.getLong() / 1e6;
  }

  @Override
  public long setId(Owner owner, long id) {
    return scope.call(owner == Owner.USER ? "setuid" : "setgid", id);
  }

  @Override
  public long setIds(Owner owner, long real, long effective) {
    return scope.call(owner == Owner.USER ? "setreuid" : "setregid", real, effective);
  }

  @Override
  public long setIds(Owner owner, long real, long effective, long saved) {
    return scope.call(owner == Owner.USER ? "setresuid" : "setresgid", real, effective, saved);
  }

  @Override
  public long setGroups(List<Long> groups) {
    ByteBuffer ids = Libc.struct(groups.size() * Integer.BYTES);
    for (Long group : groups) {
      ids.putInt(group.intValue());
    }
    return scope.call("setgroups", groups.size(), ids.rewind());
  }

  @Override
  public long joinGroupsOf(String user, long group) {
    return scope.call("initgroups", user, group);
  }

  @Override
  public Answer<String> loginName() {
    ByteBuffer name = Libc.struct(Linux.PATH_MAX);
    long result = Libc.call("getlogin_r", Libc.Result.ERROR_NUMBER, name, name.capacity());
    return new Answer<>(result, result < 0 ? null : Libc.string(name, 0));
  }

  @Override
  public Answer<Machine> machine() {
    ByteBuffer names = Libc.struct(6 * NAME_SIZE);
    return new Answer<>(
        scope.call("uname", names),
        new Machine(
            Libc.string(names, 0),
            Libc.string(names, NAME_SIZE),
            Libc.string(names, 2 * NAME_SIZE),
            Libc.string(names, 3 * NAME_SIZE),
            Libc.string(names, 4 * NAME_SIZE)));
  }

  @Override
  public Answer<Long> setting(int name) {
    return Libc.ask("sysconf", Libc.Result.LONG, name, 0);
  }

  @Override
  public Answer<String> settingText(int name) {
    ByteBuffer text = Libc.struct(Linux.PATH_MAX);
    long result = Libc.call("confstr", Libc.Result.POINTER, name, text, text.capacity());
    return new Answer<>(result, result < 0 ? null : Libc.string(text, 0));
  }
}
