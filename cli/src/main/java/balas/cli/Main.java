package balas.cli;

import balas.crowny.Crowny;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.core.kernel.Release;
import balas.ruby.core.memory.HeapKeeper;
import balas.ruby.embed.JavaLibrary;
import balas.ruby.host.Host;
import balas.ruby.host.OsString;
import balas.ruby.host.Platform;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The balas command. */
public final class Main {
  private final Host host;
  private final Settings settings = new Settings();
  private final Program program = settings.program;

  private Main(Host host) {
    this.host = host;
  }

  public static void main(String[] arguments) throws InterruptedException {
    Host host = new SystemHost();
    int status = run(host, exactArguments(List.of(arguments)));
    // System.exit sets up logging first, which takes milliseconds.
    if (status != 0 || wouldLinger()) {
      System.exit(status);
    }
  }

  private static boolean wouldLinger() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (!threads[i].isDaemon() && threads[i] != Thread.currentThread()) {
        return true;
      }
    }
    return false;
  }

  /** Carries out a command line, and returns the exit status. */
  static int run(Host host, List<String> words) throws InterruptedException {
    try {
      return new Main(host).run(new Words(words));
    } catch (UsageError error) {
      print(host.stderr(), Release.ENGINE + ": " + error.getMessage() + "\n");
      return 1;
    }
  }

  /** The JVM decodes arguments by the locale, losing bytes. Linux still has them. */
  private static List<String> exactArguments(List<String> decoded) {
    if (OsString.isAscii(String.join("", decoded))) {
      return decoded;
    }
    try {
      List<String> all = Platform.CURRENT.arguments();
      return all.subList(all.size() - decoded.size(), all.size());
    } catch (IOException e) {
      return decoded;
    }
  }

  private int run(Words command) throws InterruptedException {
    Settings alone = new Settings();
    alone.apply(command.options);
    if (alone.isOn(Feature.RUBYOPT)) {
      settings.apply(environmentOptions());
    }
    settings.apply(command.options);
    settings.program.gems = settings.isOn(Feature.GEMS);
    for (Feature feature : Feature.values()) {
      if (feature.hint != null && settings.isOn(feature)) {
        settings.program.hints.add(feature.hint);
      }
    }
    program.arguments.addAll(command.operands);
    if (answersWithoutRunning()) {
      return 0;
    }
    if (has(Flag.PACKAGE)) {
      return Engine.execute(host, RuntimeOptions.DEFAULT, Packaging.program(host, command));
    }
    for (Words.Option option : command.options) {
      if (option.flag().needsPackage()) {
        throw new UsageError(option.spelling() + " needs --package");
      }
    }
    changeFolders();
    if (settings.codeLines.isEmpty()
        && !program.arguments.isEmpty()
        && Crowny.isSource(program.arguments.getFirst())) {
      return runCrowny(program.arguments.getFirst());
    }
    if (has(Flag.REPL)) {
      program.sequel = Repl::run;
    }
    program.libraries.put(JavaLibrary.FEATURE, new JavaLibrary());
    program.script = readScript();
    if (has(Flag.SWITCHES)) {
      takeSwitches();
    }
    for (String warning : settings.warnings) {
      print(host.stderr(), Release.ENGINE + ": warning: " + warning + "\n");
    }
    ReportFile report = openReport(program.script.path());
    program.journal = report == null ? null : report.journal;
    int status = Engine.execute(host, settings.runtimeOptions(host.environment()), program);
    return report == null ? status : report.finish(status);
  }

  private int runCrowny(String path) throws InterruptedException {
    byte[] source = new Scripts(host).read(path).bytes();
    Crowny.Options options = settings.crownyOptions(host.environment());
    if (settings.report != null && options.onStack()) {
      throw new UsageError("--jit-report needs --vm=register, since the stack machine has no JIT");
    }
    if (host.posix().ownsProcess()) {
      HeapKeeper.start(null);
    }
    ReportFile report = openReport(path);
    int status =
        new CrownyCommand(host).run(path, source, options, report == null ? null : report.journal);
    return report == null ? status : report.finish(status);
  }

  private @Nullable ReportFile openReport(String programName) {
    return settings.report == null ? null : new ReportFile(host, settings.report, programName);
  }

  private List<Words.Option> environmentOptions() {
    List<String> words = Words.split(host.environment().getOrDefault("RUBYOPT", ""));
    if (!words.isEmpty() && !words.getFirst().startsWith("-")) {
      words.set(0, "-" + words.getFirst());
    }
    List<Words.Option> options = new Words(words).options;
    for (Words.Option option : options) {
      if (option.flag().place == Flag.Place.COMMAND) {
        throw new UsageError("invalid switch in RUBYOPT: " + option.spelling());
      }
    }
    return options;
  }

  private boolean answersWithoutRunning() {
    if (has(Flag.HELP)) {
      print(host.stdout(), Flag.commonUsage());
    } else if (has(Flag.HELP_ALL)) {
      print(host.stdout(), Flag.usage());
    } else if (has(Flag.VERSION) || has(Flag.VERSION_VERBOSE)) {
      print(host.stdout(), Release.DESCRIPTION + "\n");
    } else if (has(Flag.COPYRIGHT)) {
      print(host.stdout(), Release.COPYRIGHT + "\n");
    } else if (has(Flag.CLASSPATH)) {
      print(host.stdout(), System.getProperty("java.class.path") + "\n");
    }
    boolean noScript =
        !has(Flag.REPL) && settings.codeLines.isEmpty() && program.arguments.isEmpty();
    return has(Flag.HELP)
        || has(Flag.HELP_ALL)
        || has(Flag.VERSION)
        || has(Flag.COPYRIGHT)
        || has(Flag.CLASSPATH)
        || (noScript && (has(Flag.VERSION_VERBOSE) || has(Flag.VERBOSE)));
  }

  private void changeFolders() {
    for (String folder : settings.folders) {
      if (host.posix().files().changeFolder(folder) < 0) {
        throw new UsageError("Can't chdir to " + folder, "fatal");
      }
    }
  }

  private Source readScript() {
    if (!settings.codeLines.isEmpty()) {
      return new Source("-e", OsString.encode(String.join("\n", settings.codeLines) + "\n"), 1);
    } else if (has(Flag.REPL) && program.arguments.isEmpty()) {
      return new Source(Repl.PATH, new byte[0], 1);
    }
    Scripts scripts = new Scripts(host);
    String path =
        program.arguments.isEmpty() ? Scripts.STANDARD_INPUT : program.arguments.removeFirst();
    Source script = scripts.read(has(Flag.SEARCH) ? scripts.search(path) : path);
    settings.apply(new Words(Scripts.shebangWords(script.bytes(), has(Flag.EMBEDDED))).options);
    return script;
  }

  /** Turns leading arguments such as -name and -name=value into globals. */
  private void takeSwitches() {
    List<String> arguments = program.arguments;
    while (!arguments.isEmpty()
        && arguments.getFirst().startsWith("-")
        && arguments.getFirst().length() > 1) {
      String word = arguments.removeFirst();
      if (word.equals("--")) {
        return;
      }
      String[] parts = word.substring(1).split("=", 2);
      if (!parts[0].matches("[-\\w]+")) {
        throw new UsageError("invalid name for global variable - -" + parts[0], "NameError");
      }
      program.globals.put("$" + parts[0].replace('-', '_'), parts.length == 2 ? parts[1] : true);
    }
  }

  private boolean has(Flag flag) {
    return settings.given.contains(flag);
  }

  static void print(OutputStream out, String text) {
    try {
      out.write(OsString.encode(text));
    } catch (IOException e) {
      // Whoever closed the stream did not want the text.
    }
  }
}
