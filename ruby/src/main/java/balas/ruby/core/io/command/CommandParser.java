package balas.ruby.core.io.command;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.io.IoOpening;
import balas.ruby.core.io.OpenStreams;
import balas.ruby.core.io.RubyIO;
import balas.ruby.core.process.Children;
import balas.ruby.core.process.ProcessStatus;
import balas.ruby.core.process.Resources;
import balas.ruby.host.Command;
import balas.ruby.host.Host;
import balas.ruby.host.OwnProcess;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of {@code spawn} and its kin. Closing it closes the files that it opened. */
public final class CommandParser implements AutoCloseable {
  private static final String SHELL_CHARACTERS = "*?{}[]<>()~&|\\$;'`\"\n#";
  private static final Set<String> SHELL_WORDS =
      Set.of(
          ("! . : alias bg break case cd command continue do done elif else esac eval exec exit export fc fg fi for getopts hash"
                  + " if in jobs read readonly return set shift then times trap type ulimit umask unalias unset until wait while")
              .split(" ", -1));
  private static final String DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";
  private static final int NEW_FILE_PERMISSIONS = 0x1a4;
  private static final long FAILED_TO_START = 127 << 8;

  /** Above every real id. A negative one would mean many processes to {@code kill}. */
  private static final long NO_PROCESS = Integer.MAX_VALUE;

  private final Context ctx;
  private final Command command = new Command();
  private final List<Integer> opened = new ArrayList<>();

  /** Descriptors that copy another of the child's, once that is redirected. */
  private final Map<Integer, Integer> aliases = new LinkedHashMap<>();

  private final Map<String, @Nullable String> overrides = new LinkedHashMap<>();
  private String name = "";
  private boolean inheritsEnvironment = true;

  public CommandParser(Context ctx) {
    this.ctx = ctx;
  }

  /** Reads {@code [environment] command [arguments...] [options]}. */
  public CommandParser parse(Object[] arguments, boolean allowsShell) {
    List<Object> words = new ArrayList<>(Arrays.asList(arguments));
    RubyHash options = words.isEmpty() ? null : asHash(words.getLast());
    if (options != null) {
      words.removeLast();
    }
    RubyHash environment = words.isEmpty() ? null : asHash(words.getFirst());
    if (environment != null) {
      words.removeFirst();
      addEnvironment(environment);
    }
    if (words.isEmpty()) {
      throw ctx.errors.wrongArgumentCount(0, 1, -1);
    }
    parseWords(words, allowsShell);
    if (options != null) {
      addOptions(options);
    }
    return this;
  }

  private @Nullable RubyHash asHash(Object value) {
    return value instanceof RubyString || value instanceof RubyArray
        ? null
        : Convert.tryHash(ctx, value);
  }

  private void parseWords(List<Object> words, boolean allowsShell) {
    RubyArray pair = Convert.tryAry(ctx, words.getFirst());
    if (pair != null && pair.size != 2) {
      throw ctx.errors.argumentError("wrong first argument");
    }
    name = Paths.toHostPath(ctx, pair != null ? pair.get(0) : words.getFirst());
    if (pair != null || words.size() > 1 || !allowsShell) {
      command.program = name;
      command.arguments.add(pair != null ? Paths.toCString(ctx, pair.at(1)) : name);
      for (Object word : words.subList(1, words.size())) {
        command.arguments.add(Paths.toCString(ctx, word));
      }
      return;
    }
    List<String> split = Arrays.asList(name.strip().split("[ \t]+", -1));
    String first = split.getFirst();
    if (name.chars().anyMatch(each -> SHELL_CHARACTERS.indexOf(each) >= 0)
        || SHELL_WORDS.contains(first)
        || first.matches("[^/]*=.*")) {
      command.program = "/bin/sh";
      command.arguments.addAll(List.of("sh", "-c", name));
    } else {
      command.program = name = first;
      command.arguments.addAll(split);
    }
  }

  public void addEnvironment(RubyHash environment) {
    RubyHash entries = environment.copy(ctx);
    for (int entry = entries.first(); entry >= 0; entry = entries.next(entry)) {
      String key = Paths.toCString(ctx, entries.keyAt(entry));
      if (key.contains("=")) {
        throw ctx.errors.argumentError("environment name contains a equal : " + key);
      }
      Object value = entries.valueAt(entry);
      overrides.put(key, value == NIL ? null : Paths.toCString(ctx, value));
    }
  }

  public void addOptions(RubyHash options) {
    RubyHash entries = options.copy(ctx);
    for (int entry = entries.first(); entry >= 0; entry = entries.next(entry)) {
      Object key = entries.keyAt(entry);
      if (key instanceof RubySymbol option && standardDescriptor(option) < 0) {
        addOption(option.name, entries.valueAt(entry));
      } else if (key instanceof RubyString) {
        throw ctx.errors.argumentError("wrong exec option");
      } else {
        addRedirection(key, entries.valueAt(entry));
      }
    }
  }

  private void addOption(String option, Object value) {
    switch (option) {
      case "chdir" -> command.folder = Paths.toHostPath(ctx, value);
      case "umask" -> command.umask = Convert.toInt(ctx, value) & 0x1ff;
      case "unsetenv_others" -> inheritsEnvironment = !toBoolean(ctx, option, value);
      case "close_others" -> command.closeOthers = toBoolean(ctx, option, value);
      case "pgroup" -> {
        if (Values.isTruthy(value)) {
          command.processGroup = value instanceof Boolean ? 0 : Convert.toInt(ctx, value);
          if (command.processGroup < 0) {
            throw ctx.errors.argumentError("negative process group ID : " + command.processGroup);
          }
        }
      }
      case "uid", "gid" -> throw ctx.errors.notImplemented("the " + option + " option");
      default -> addLimit(option, value);
    }
  }

  static boolean toBoolean(Context ctx, String option, Object value) {
    if (value != NIL && !(value instanceof Boolean)) {
      throw ctx.errors.argumentError(
          "expected true or false as " + option + ": " + Values.inspect(ctx, value));
    }
    return Values.isTruthy(value);
  }

  private void addLimit(String option, Object value) {
    if (!option.startsWith("rlimit_")) {
      throw ctx.errors.argumentError("wrong exec option symbol: " + option);
    }
    String resource = option.substring("rlimit_".length()).toUpperCase(Locale.ROOT);
    RubyArray limits =
        Objects.requireNonNullElse(Convert.tryAry(ctx, value), RubyArray.of(ctx, value));
    if (Resources.resourceNamed(resource) < 0 || limits.size == 0 || limits.size > 2) {
      throw ctx.errors.argumentError("wrong exec rlimit option: " + option);
    }
    command.limits.add(
        new Command.Limit(
            Resources.resourceNamed(resource),
            Resources.toLimit(ctx, limits.at(0)),
            Resources.toLimit(ctx, limits.at(-1))));
  }

  private static int standardDescriptor(RubySymbol name) {
    return List.of("in", "out", "err").indexOf(name.name);
  }

  private int toDescriptor(Object value) {
    if (value instanceof RubySymbol symbol && standardDescriptor(symbol) >= 0) {
      return standardDescriptor(symbol);
    } else if (value instanceof Long number) {
      if (number < 0) {
        throw ctx.errors.argumentError("negative file descriptor");
      }
      return Convert.toInt(ctx, number);
    }
    RubyIO io = RubyIO.tryFrom(ctx, value);
    if (io == null) {
      throw ctx.errors.argumentError("wrong exec redirect");
    } else if (io.writeHalf() != io) {
      throw ctx.errors.argumentError("duplex IO doesn't correspond to an fd");
    }
    return io.syncedDescriptor(ctx);
  }

  private void addRedirection(Object key, Object value) {
    List<Integer> targets = new ArrayList<>();
    for (Object target :
        key instanceof RubyArray several ? several.toArray() : new Object[] {key}) {
      targets.add(toDescriptor(target));
    }
    boolean aliased = value instanceof RubyArray pair && pair.at(0) == RubySymbol.of("child");
    int source = aliased ? toDescriptor(((RubyArray) value).at(1)) : toSource(value, targets);
    for (int target : targets) {
      checkUnused(target);
      (aliased ? aliases : command.descriptors).put(target, source);
    }
  }

  private int toSource(Object value, List<Integer> targets) {
    if (value == RubySymbol.of("close")) {
      return Command.CLOSED;
    } else if (value instanceof RubySymbol symbol && standardDescriptor(symbol) < 0) {
      throw ctx.errors.argumentError("wrong exec redirect symbol: " + symbol);
    } else if (value instanceof RubyString) {
      boolean output = List.of(1, 2).containsAll(targets);
      return open(value, RubyString.of(ctx, output ? "w" : "r"), NIL);
    } else if (value instanceof RubyArray file) {
      return open(file.at(0), file.at(1), file.at(2));
    }
    return toDescriptor(value);
  }

  private int open(Object path, Object mode, Object permissions) {
    opened.add(
        IoOpening.sysopen(
            ctx,
            NIL,
            path,
            mode,
            permissions == NIL ? (Object) (long) NEW_FILE_PERMISSIONS : permissions));
    return opened.getLast();
  }

  private void checkUnused(int target) {
    if (command.descriptors.containsKey(target) || aliases.containsKey(target)) {
      throw ctx.errors.argumentError("fd " + target + " specified twice");
    }
  }

  /** Gives the child one of our descriptors, which is closed with this parser. */
  public void handOver(int target, int source) {
    opened.add(source);
    checkUnused(target);
    command.descriptors.put(target, source);
  }

  /** Has the child lead a session on a terminal, which stands for our standard streams. */
  public CommandParser onTerminal(int terminal, String path) {
    command.terminal = path;
    command.descriptors.replaceAll((_, source) -> source >= 0 && source <= 2 ? terminal : source);
    for (int standard = 0; standard <= 2; standard++) {
      command.descriptors.putIfAbsent(standard, terminal);
    }
    return this;
  }

  private Command finish() {
    for (int target : aliases.keySet()) {
      int source = target;
      for (int steps = 0; aliases.containsKey(source); steps++) {
        if (steps > aliases.size()) {
          throw ctx.errors.argumentError("cyclic child fd redirection from " + target);
        }
        source = aliases.getOrDefault(source, source);
      }
      if (source > 2 && !command.descriptors.containsKey(source)) {
        throw ctx.errors.argumentError("child fd " + source + " is not redirected");
      }
      command.descriptors.put(target, command.descriptors.getOrDefault(source, source));
    }
    Host host = ctx.runtime.host;
    if (inheritsEnvironment) {
      command.environment.putAll(host.environment());
    }
    overrides.forEach((key, value) -> command.environment.compute(key, (same, old) -> value));
    command.program =
        search(
            host,
            command.environment.getOrDefault(
                "PATH", host.environment().getOrDefault("PATH", DEFAULT_PATH)));
    OpenStreams.of(ctx.runtime).flushStandard(ctx);
    return command;
  }

  /** Empty if the program is not found, which the system then reports. */
  private String search(Host host, String path) {
    if (command.program.contains("/")) {
      return command.program;
    }
    for (String folder : path.split(":", -1)) {
      String candidate =
          (folder.startsWith("/") ? "" : host.workingFolder() + "/")
              + folder
              + "/"
              + command.program;
      if (host.isFile(candidate) && Resources.system(ctx).mayRun(candidate)) {
        return candidate;
      }
    }
    return "";
  }

  /** The command as errors name it. */
  String name() {
    return name;
  }

  /** The child's id, or a negated errno. */
  long trySpawn() {
    long pid = Resources.system(ctx).spawn(finish());
    if (pid < 0) {
      Children.setLastStatus(ctx, ProcessStatus.of(ctx, NO_PROCESS, FAILED_TO_START));
    }
    return pid;
  }

  public long spawn() {
    return check(trySpawn());
  }

  long exec() {
    OwnProcess process = ctx.runtime.host.posix().process();
    if (process == null) {
      throw ctx.errors.notImplemented("exec in an embedded runtime");
    }
    return check(process.exec(finish()));
  }

  long check(long result) {
    return Errno.check(
        ctx,
        result,
        null,
        result >= 0 || ctx.runtime.host.isFolder(command.folder) ? name : command.folder);
  }

  @Override
  public void close() {
    for (int descriptor : opened) {
      ctx.runtime.host.posix().streams().close(descriptor);
    }
    opened.clear();
  }
}
