package balas.ruby.core.exception;

import balas.ruby.runtime.RubyRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the command line and {@code Warning[]=} say about reports and warnings. */
public final class ExceptionSettings {
  /** {@code --backtrace-limit}, or -1. */
  public long backtraceLimit = -1;

  /** Whether each category of warnings is on, by its name. */
  public final Map<String, Boolean> warningCategories;

  /** Those that are on, and have not been needed yet. */
  public final List<ErrorHint> awaitedHints = new ArrayList<>();

  private ExceptionSettings(RubyRuntime runtime) {
    warningCategories = runtime.warningCategories;
    warningCategories.put("deprecated", false);
    warningCategories.put("experimental", true);
    warningCategories.put("performance", false);
    warningCategories.put("strict_unused_block", false);
  }

  public static ExceptionSettings of(RubyRuntime runtime) {
    return runtime.service(ExceptionSettings.class, ExceptionSettings::new);
  }
}
