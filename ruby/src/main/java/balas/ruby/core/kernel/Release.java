package balas.ruby.core.kernel;

import balas.ruby.core.module.Identifiers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyModule;
import java.util.Locale;

/** Which Ruby this is, as the {@code RUBY_*} constants tell it. */
public final class Release {
  public static final String ENGINE = "balas";
  public static final String ENGINE_VERSION = "0.1.0";
  public static final String LANGUAGE_VERSION = "4.0.6";
  public static final String DATE = "2027-01-01";
  public static final String PLATFORM = platform();
  public static final String COPYRIGHT = ENGINE + " - Copyright (C) the Balas authors";
  public static final String DESCRIPTION =
      ENGINE + " " + ENGINE_VERSION + " (ruby " + LANGUAGE_VERSION + ") +PRISM [" + PLATFORM + "]";

  private Release() {}

  /** The path of the command that started this process, which the launcher passes in. */
  @Primitive("launcher")
  public static String launcher(Context ctx) {
    return System.getProperty("balas.launcher", ENGINE);
  }

  static void defineConstants(RubyRuntime runtime) {
    RubyModule ruby = runtime.defineModule("Ruby");
    define(ruby, "VERSION", LANGUAGE_VERSION);
    define(ruby, "PATCHLEVEL", 0L);
    define(ruby, "ENGINE", ENGINE);
    define(ruby, "ENGINE_VERSION", ENGINE_VERSION);
    define(ruby, "REVISION", "v" + ENGINE_VERSION);
    define(ruby, "RELEASE_DATE", DATE);
    define(ruby, "PLATFORM", PLATFORM);
    define(ruby, "COPYRIGHT", COPYRIGHT);
    define(ruby, "DESCRIPTION", DESCRIPTION);
  }

  private static void define(RubyModule ruby, String name, Object fact) {
    Object value =
        fact instanceof String text ? Identifiers.frozenText(ruby.runtime.mainContext, text) : fact;
    ruby.constants.set(name, value);
    ruby.runtime.classes.object.constants.set("RUBY_" + name, value);
  }

  private static String platform() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String processor = System.getProperty("os.arch");
    return (processor.equals("amd64") ? "x86_64" : processor)
        + "-"
        + (system.startsWith("mac") ? "darwin" : system.replace(" ", ""));
  }
}
