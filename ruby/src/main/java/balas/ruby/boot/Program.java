package balas.ruby.boot;

import balas.jit.journal.Journal;
import balas.ruby.core.exception.ErrorHint;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.stdlib.Library;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A main script, and how the runtime is to be set up for it: what a command line can say. */
public final class Program {
  public final List<String> arguments = new ArrayList<>();

  /** Folders for the front of {@code $LOAD_PATH}. */
  public final List<String> loadPath = new ArrayList<>();

  /** Libraries to require before the script is parsed. */
  public final List<String> requires = new ArrayList<>();

  /** Built-in features besides those of the standard library, by name. */
  public final Map<String, Library> libraries = new LinkedHashMap<>();

  /** Globals to assign, by name. A value is a Java string, a Boolean or nil. */
  public final Map<String, Object> globals = new LinkedHashMap<>();

  public final Map<String, Boolean> warningCategories = new LinkedHashMap<>();

  public Source script = new Source("-", new byte[0], 1);

  /** Those letters of "aelnpx" that were given as options. */
  public String letters = "";

  public boolean checkOnly;

  /** What runs after the script and before its exit hooks, as the REPL does. */
  public @Nullable Consumer<Context> sequel;

  /** Where the run is to be recorded, for a report of what the JIT did. */
  public @Nullable Journal journal;

  /** Whether {@code require} looks into gems. */
  public boolean gems = true;

  /** What reports of errors are to add, if gems are on. */
  public final List<ErrorHint> hints = new ArrayList<>();

  /** How many callers an error report shows, or -1 for all. */
  public long backtraceLimit = -1;

  /** What {@code -a} splits lines at. */
  public @Nullable String fieldPattern;

  public String sourceEncoding = "UTF-8";
  public @Nullable String externalEncoding;
  public @Nullable String internalEncoding;
}
