package balas.ruby.stdlib.adapters;

import java.nio.charset.StandardCharsets;

/**
 * Some gems ask for the engine's name to learn whether it has C extensions or a global lock. Balas
 * has both, so in those files the name is "ruby".
 */
public final class EngineNames {
  private static final String[] FILES = {
    "/concurrent/utility/engine.rb",
    "/ext/ffi_c/extconf.rb",
    "/lib/ffi.rb",
    "/ext/fiddle/extconf.rb",
    "/lib/fiddle.rb",
    "/ext/prism/extconf.rb",
    "/lib/prism.rb"
  };

  private EngineNames() {}

  public static byte[] adapt(String path, byte[] text) {
    for (String file : FILES) {
      if (path.endsWith(file)) {
        // As long as the name, so that columns stay.
        return new String(text, StandardCharsets.ISO_8859_1)
            .replaceAll("(?<![\\w:])RUBY_ENGINE\\b", "(\"ruby\"   )")
            .getBytes(StandardCharsets.ISO_8859_1);
      }
    }
    return text;
  }
}
