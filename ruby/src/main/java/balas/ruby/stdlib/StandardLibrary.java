package balas.ruby.stdlib;

import balas.ruby.bytecode.store.StoredSources;
import balas.ruby.core.exception.ErrorHint;
import balas.ruby.core.kernel.BuiltInFeatures;
import balas.ruby.core.kernel.Features;
import balas.ruby.host.Home;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.adapters.Adapters;
import balas.ruby.stdlib.bigdecimal.DecimalLibrary;
import balas.ruby.stdlib.cgi.CgiEscapes;
import balas.ruby.stdlib.coverage.CoverageLibrary;
import balas.ruby.stdlib.date.DateLibrary;
import balas.ruby.stdlib.digest.DigestLibrary;
import balas.ruby.stdlib.erb.ErbEscapes;
import balas.ruby.stdlib.json.JsonLibrary;
import balas.ruby.stdlib.monitor.MonitorLibrary;
import balas.ruby.stdlib.openssl.OpenSslLibrary;
import balas.ruby.stdlib.psych.PsychLibrary;
import balas.ruby.stdlib.rbconfig.RbConfigLibrary;
import balas.ruby.stdlib.stringio.StringIoLibrary;
import balas.ruby.stdlib.strscan.ScannerLibrary;
import balas.ruby.stdlib.syntax.SyntaxLibrary;
import balas.ruby.stdlib.system.SystemLibrary;
import balas.ruby.stdlib.zlib.ZlibLibrary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The features that stand where CRuby has C extensions. Each is a {@link Library}, a stored Ruby
 * file under {@code stdlib/}, or the one and then the other.
 */
public final class StandardLibrary implements BuiltInFeatures {
  private static final String STORED_FOLDER = "stdlib/";

  private static final String ENCODING_TABLES =
      "enc/(trans/)?(big5|cesu_8|gb18030|gbk)"
          + "|enc/(cp949|emacs_mule|encdb|euc_(jp|kr|tw)|gb2312|iso_8859_([1-9]|1[013-6])|koi8_[ru]"
          + "|shift_jis|utf_(16|32)[bl]e|windows_(125[0-47]|31j))"
          + "|enc/trans/(chinese|ebcdic|emoji(_iso2022_kddi|_sjis_(docomo|kddi|softbank))?|escape"
          + "|iso2022|japanese(_euc|_sjis)?|korean|single_byte|transdb|utf8_mac|utf_16_32)";

  private static final List<Preloaded> PRELOADED =
      List.of(
          new Preloaded("Gem", InstalledGems.RUBYGEMS),
          new Preloaded(ErrorHint.ERROR_HIGHLIGHT),
          new Preloaded(ErrorHint.DID_YOU_MEAN),
          new Preloaded(ErrorHint.SYNTAX_SUGGEST),
          new Preloaded("RbConfig", "rbconfig"),
          new Preloaded("Monitor", "monitor"),
          new Preloaded("MonitorMixin", "monitor"));

  private final Map<String, Library> offered = new HashMap<>();
  private final DefaultGems defaultGems = new DefaultGems();
  private boolean gemsEnabled = true;

  private StandardLibrary() {}

  /** Makes the standard library available to {@code require}, and loads none of it. */
  public static void install(RubyRuntime runtime) {
    Features features = Features.of(runtime);
    features.builtIn = new StandardLibrary();
    for (String folder : List.of(Home.siteFolder(), Home.libraryFolder())) {
      RubyString entry = RubyString.of(runtime.mainContext, folder);
      entry.setField(InstalledGems.AFTER_GEMS, entry);
      features.loadPath.entries.add(entry);
    }
    PackageBuiltins.register(runtime.builtins);
    for (Preloaded constant : PRELOADED) {
      runtime.classes.object.constants.setLoader(constant.name(), constant, null);
    }
  }

  /** Leaves a new runtime without RubyGems and all that it would bring. */
  public static void disableGems(RubyRuntime runtime) {
    if (Features.of(runtime).builtIn instanceof StandardLibrary library) {
      library.gemsEnabled = false;
      runtime.classes.named("Kernel").methods.remove(KernelGem.GEM);
      for (Preloaded constant : PRELOADED) {
        runtime.classes.object.constants.remove(constant.name());
      }
    }
  }

  /** Adds a feature that only some runtimes have. */
  public static void offer(RubyRuntime runtime, String name, Library library) {
    if (Features.of(runtime).builtIn instanceof StandardLibrary standard) {
      standard.offered.put(name, library);
    }
  }

  @Override
  public @Nullable Boolean requireFromGem(Context ctx, String feature) {
    return gemsEnabled ? InstalledGems.require(ctx, feature) : null;
  }

  @Override
  public @Nullable Boolean requireNewer(Context ctx, String feature, String path) {
    return gemsEnabled ? defaultGems.requireNewer(ctx, feature, path) : null;
  }

  @Override
  public byte[] adapt(String path, byte[] text) {
    return Adapters.adapt(path, text);
  }

  private @Nullable Library javaHalf(String name) {
    return switch (name) {
      case "rbconfig" -> new RbConfigLibrary();
      case "strscan" -> new ScannerLibrary();
      case "json/ext/parser" -> new JsonLibrary();
      case "digest/loader" -> new DigestLibrary();
      case "zlib" -> new ZlibLibrary();
      case "date_core" -> new DateLibrary();
      case "psych" -> new PsychLibrary();
      case "bigdecimal" -> new DecimalLibrary();
      case "openssl" -> new OpenSslLibrary();
      case "cgi/escape" -> new CgiEscapes();
      case "erb/escape" -> new ErbEscapes();
      case "coverage" -> new CoverageLibrary();
      case "stringio" -> new StringIoLibrary();
      case "balas/syntax" -> new SyntaxLibrary();
      case "monitor" -> new MonitorLibrary();
      case "etc", "fcntl", "io/console", "pty", "socket" -> new SystemLibrary();
      default -> offered.get(name);
    };
  }

  @Override
  public @Nullable String nameOf(String path) {
    String folder = Home.libraryFolder() + "/";
    String name = path.startsWith(folder) ? path.substring(folder.length()) : path;
    boolean plain = !name.startsWith("/") && !name.contains(".");
    return plain
            && (isEncodingTable(name)
                || javaHalf(name) != null
                || StoredSources.exists(STORED_FOLDER + name))
        ? name
        : null;
  }

  /** CRuby has a library for each, which programs require ahead of need. All are loaded here. */
  private static boolean isEncodingTable(String name) {
    return name.startsWith("enc/") && name.matches(ENCODING_TABLES);
  }

  @Override
  public void load(Context ctx, String name) {
    Library library = javaHalf(name);
    if (library != null) {
      library.register(ctx.runtime.builtins);
      library.define(ctx);
    }
    if (StoredSources.exists(STORED_FOLDER + name)) {
      ctx.runtime.evaluator.runCoreFile(ctx, STORED_FOLDER + name);
    }
  }
}
