package balas.ruby.host;

import java.util.List;

/** Operations on processes. Zero is this one. An id of -1 stays as it is. */
public interface Processes {
  /** The two kinds of id that a process runs under. */
  enum Owner {
    USER,
    GROUP
  }

  /** Processor time, in seconds. */
  record Usage(double user, double system) {}

  /** What {@code uname} tells. */
  record Machine(String system, String node, String release, String version, String processor) {}

  /** The new process's id. */
  long spawn(Command command);

  boolean mayRun(String path);

  /** The result is the child's id, and the value its status. It may wait. */
  Answer<Integer> await(long child, int flags);

  long signal(long process, int signal);

  long parent();

  long group(long process);

  long setGroup(long process, long group);

  long session(long process);

  long startSession();

  Answer<Long> priority(int kind, int id);

  long setPriority(int kind, int id, int priority);

  Answer<Command.Limit> limit(int resource);

  long setLimit(Command.Limit limit);

  Answer<Usage> usage(boolean ofChildren);

  long setId(Owner owner, long id);

  long setIds(Owner owner, long real, long effective);

  long setIds(Owner owner, long real, long effective, long saved);

  long setGroups(List<Long> groups);

  /** Takes the groups of a user, and one more. */
  long joinGroupsOf(String user, long group);

  Answer<String> loginName();

  Answer<Machine> machine();

  /** {@code sysconf}, with -1 for no limit. */
  Answer<Long> setting(int name);

  /** {@code confstr}. The result is zero if the setting has no text. */
  Answer<String> settingText(int name);
}
