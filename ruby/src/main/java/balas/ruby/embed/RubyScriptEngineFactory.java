package balas.ruby.embed;

import balas.ruby.core.kernel.Release;
import java.util.List;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/** Offers Balas to {@code javax.script}, under the names "ruby" and "balas". */
public final class RubyScriptEngineFactory implements ScriptEngineFactory {
  private final Ruby.Builder settings;

  /** Makes engines with no grants and no time limit. */
  public RubyScriptEngineFactory() {
    this(Ruby.builder());
  }

  /** Makes engines with these grants and limits. The streams are the script context's. */
  public RubyScriptEngineFactory(Ruby.Builder settings) {
    this.settings = settings;
  }

  @Override
  public RubyScriptEngine getScriptEngine() {
    return new RubyScriptEngine(this, settings);
  }

  @Override
  public String getEngineName() {
    return "Balas";
  }

  @Override
  public String getEngineVersion() {
    return Release.ENGINE_VERSION;
  }

  @Override
  public String getLanguageName() {
    return "ruby";
  }

  @Override
  public String getLanguageVersion() {
    return Release.LANGUAGE_VERSION;
  }

  @Override
  public List<String> getExtensions() {
    return List.of("rb");
  }

  @Override
  public List<String> getMimeTypes() {
    return List.of("application/x-ruby");
  }

  @Override
  public List<String> getNames() {
    return List.of("ruby", Release.ENGINE);
  }

  @Override
  public @Nullable Object getParameter(String key) {
    return switch (key) {
      case ScriptEngine.ENGINE -> getEngineName();
      case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
      case ScriptEngine.NAME, ScriptEngine.LANGUAGE -> getLanguageName();
      case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
      default -> null;
    };
  }

  @Override
  public String getMethodCallSyntax(String receiver, String method, String... arguments) {
    return receiver.concat(".").concat(method) + "(" + String.join(", ", List.of(arguments)) + ")";
  }

  @Override
  public String getOutputStatement(String text) {
    return "puts '" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  @Override
  public String getProgram(String... statements) {
    return String.join("\n", List.of(statements)) + "\n";
  }
}
