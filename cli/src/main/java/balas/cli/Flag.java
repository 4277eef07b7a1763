package balas.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every option: its spellings, what value it takes, where it may appear and its line of help. */
enum Flag {
  EVALUATE(
      "-e",
      Value.REQUIRED,
      "CODE",
      Place.COMMAND,
      "run this line instead of a file; may be repeated"),
  INCLUDE("-I", Value.REQUIRED, "DIR", Place.ANY, "put a folder at the front of $LOAD_PATH"),
  REQUIRE("-r", Value.REQUIRED, "LIBRARY", Place.ANY, "require a library first"),
  CHECK("-c", Place.COMMAND, "only check the syntax"),
  LOOP("-n", Place.COMMAND, "run the program for each line of input, held in $_"),
  PRINT_LOOP("-p", Place.COMMAND, "like -n, and print $_ after each line"),
  SPLIT("-a", Place.COMMAND, "with -n or -p, split $_ into $F"),
  FIELD_SEPARATOR("-F", Value.ATTACHED, "PATTERN", Place.COMMAND, "the pattern that -a splits at"),
  CHOMP("-l", Place.COMMAND, "chomp input lines, and end what is printed with $/"),
  RECORD_SEPARATOR("-0", Value.OCTAL, "OCTAL", Place.COMMAND, "the byte that ends input lines"),
  IN_PLACE(
      "-i",
      Value.ATTACHED,
      "SUFFIX",
      Place.COMMAND,
      "edit the files in ARGV in place, keeping copies if given a suffix"),
  SWITCHES("-s", Place.COMMAND, "turn the program's -name=value arguments into globals"),
  SEARCH("-S", Place.COMMAND, "find the program in RUBYPATH, the gems or PATH"),
  EMBEDDED(
      "-x",
      Value.ATTACHED,
      "DIR",
      Place.COMMAND,
      "skip the text before the #!ruby line, and perhaps change folder"),
  FOLDER("-C -X", Value.REQUIRED, "DIR", Place.COMMAND, "change folder first"),
  WARN("-w", Place.ANY, "turn warnings on"),
  WARNING_LEVEL(
      "-W", Value.LEVEL, "LEVEL", Place.ANY, "warnings: 0, 1, 2, :CATEGORY or :no-CATEGORY"),
  VERBOSE("--verbose", Place.ANY, "like -w, but read no program from standard input"),
  DEBUG("-d --debug", Place.ANY, "set $DEBUG"),
  BACKTRACE_LIMIT(
      "--backtrace-limit",
      Value.REQUIRED,
      "N",
      Place.ANY,
      "print at most this many callers of an error"),
  ENCODING(
      "-E --encoding",
      Value.REQUIRED,
      "EX[:IN]",
      Place.ANY,
      "the default external and internal encodings"),
  EXTERNAL_ENCODING(
      "--external-encoding", Value.REQUIRED, "NAME", Place.ANY, "the default external encoding"),
  INTERNAL_ENCODING(
      "--internal-encoding", Value.REQUIRED, "NAME", Place.ANY, "the default internal encoding"),
  INTERNAL_UTF8("-U", Place.ANY, "make UTF-8 the default internal encoding"),
  KANJI_CODE(
      "-K", Value.LETTER, "CODE", Place.ANY, "the source and external encoding: e, s, u or n"),
  ENABLE(
      "--enable",
      Value.FEATURES,
      "FEATURE",
      Place.ANY,
      "rubyopt, frozen-string-literal, jit or all"),
  DISABLE("--disable", Value.FEATURES, "FEATURE", Place.ANY, "the opposite of --enable"),
  JIT(
      "--jit --yjit --zjit",
      Value.ATTACHED,
      "on|off",
      Place.ANY,
      "whether to compile hot code; on by default"),
  JIT_THRESHOLD(
      "--jit-threshold",
      Value.REQUIRED,
      "N",
      Place.ANY,
      "compile a method after so many calls, whether that pays or not"),
  JIT_BACKEND(
      "--jit-backend",
      Value.REQUIRED,
      "NAME",
      Place.ANY,
      "what compiles numeric code: auto, jvm, machine or c"),
  JIT_SYNC("--jit-sync", Place.ANY, "wait for each compilation"),
  JIT_STRESS(
      "--jit-stress",
      Value.ATTACHED,
      "SEED",
      Place.ANY,
      "compile early, and fail guards and discard code at random"),
  JIT_STATS("--jit-stats", Place.ANY, "report compilations and exits to standard error"),
  JIT_REPORT(
      "--jit-report",
      Value.REQUIRED,
      "FILE.html",
      Place.ANY,
      "write a page that shows what the JIT did"),
  DUMP(
      "--dump",
      Value.REQUIRED,
      "bytecode|ir|jvm|asm|c",
      Place.ANY,
      "print code to standard error as it is made"),
  VM("--vm", Value.REQUIRED, "register|stack", Place.ANY, "the interpreter for a Crowny program"),
  REPL("--repl", Place.COMMAND, "evaluate Ruby at a prompt, after the program if any"),
  PACKAGE(
      "--package",
      Value.REQUIRED,
      "DIR",
      Place.COMMAND,
      "build a folder that runs the program without a JDK"),
  EXCLUDE_FILES(
      "--exclude",
      Value.REQUIRED,
      "PATTERN",
      Place.COMMAND,
      "with --package: leave out these files"),
  INCLUDE_FILES(
      "--include",
      Value.REQUIRED,
      "PATTERN",
      Place.COMMAND,
      "with --package: take these files, though hidden or ignored"),
  TRAIN("--train", Place.COMMAND, "with --package: run the program once, to make it start sooner"),
  CLASSPATH("--classpath", Place.COMMAND, "print the jars that embed Balas in a Java program"),
  VERSION_VERBOSE("-v", Place.ANY, "print the version, then act as --verbose"),
  VERSION("--version", Place.COMMAND, "print the version"),
  COPYRIGHT("--copyright", Place.COMMAND, "print the copyright"),
  HELP("-h --help", Place.COMMAND, "print the common options"),
  HELP_ALL("--help-all", Place.COMMAND, "print all the options");

  enum Value {
    NONE,
    /** The rest of the word, or else the next word. */
    REQUIRED,
    /** The rest of the word, if any. */
    ATTACHED,
    /** Like REQUIRED, and a dash may stand for the equals sign. */
    FEATURES,
    /** Up to three octal digits. */
    OCTAL,
    /** A digit, or the rest of the word from a colon. */
    LEVEL,
    LETTER
  }

  enum Place {
    ANY,
    /** Not in RUBYOPT. */
    COMMAND
  }

  final List<String> spellings;
  final Value value;
  final Place place;
  private final String valueName;
  private final String help;

  Flag(String spellings, Place place, String help) {
    this(spellings, Value.NONE, "", place, help);
  }

  Flag(String spellings, Value value, String valueName, Place place, String help) {
    this.spellings = List.of(spellings.split(" ", -1));
    this.value = value;
    this.valueName = valueName;
    this.place = place;
    this.help = help;
  }

  static @Nullable Flag spelled(String spelling) {
    for (Flag flag : values()) {
      if (flag.spellings.contains(spelling)) {
        return flag;
      }
    }
    return null;
  }

  boolean needsPackage() {
    return this == EXCLUDE_FILES || this == INCLUDE_FILES || this == TRAIN;
  }

  /** What fits a terminal of 80 by 24. */
  static String commonUsage() {
    return usage(
        List.of(
            EVALUATE,
            INCLUDE,
            REQUIRE,
            CHECK,
            LOOP,
            PRINT_LOOP,
            SEARCH,
            WARN,
            JIT,
            JIT_STATS,
            JIT_REPORT,
            REPL,
            PACKAGE,
            CLASSPATH,
            VERSION,
            HELP,
            HELP_ALL),
        false);
  }

  static String usage() {
    return usage(List.of(values()), true);
  }

  private static String usage(List<Flag> flags, boolean wide) {
    StringBuilder text = new StringBuilder("Usage: balas [options] [--] [program] [arguments]\n\n");
    for (Flag flag : flags) {
      String names = wide ? String.join(", ", flag.spellings) : flag.spellings.getFirst();
      text.append(
          String.format(
              wide ? "  %-31s %s\n" : "  %-22s %s\n", names + flag.valueSynopsis(), flag.help));
    }
    return text.toString();
  }

  private String valueSynopsis() {
    boolean isLong = spellings.getLast().startsWith("--");
    return switch (value) {
      case NONE -> "";
      case REQUIRED, FEATURES -> (isLong ? "=" : " ") + valueName;
      case ATTACHED, OCTAL, LEVEL, LETTER -> (isLong ? "[=" : "[") + valueName + "]";
    };
  }
}
