package balas.ruby.stdlib.psych;

import java.util.BitSet;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.ScalarToken;

/** The scanner lacks the escapes for the line and paragraph separators, so they become numeric. */
final class SeparatorEscapes {
  private SeparatorEscapes() {}

  static String respell(LoadSettings settings, String text) {
    if (!text.contains("\\L") && !text.contains("\\P")) {
      return text;
    }
    BitSet quoted = doubleQuoted(settings, text.replace("\\L", "\\N").replace("\\P", "\\N"));
    StringBuilder result = new StringBuilder();
    boolean escaped = false;
    int index = 0;
    for (int code : text.codePoints().toArray()) {
      if (escaped && (code == 'L' || code == 'P')) {
        result.append(code == 'L' ? "u2028" : "u2029");
      } else {
        result.appendCodePoint(code);
      }
      escaped = quoted.get(index++) && code == '\\' && !escaped;
    }
    return result.toString();
  }

  /** The indexes of the characters in double quotes, up to any error, which the parse reports. */
  private static BitSet doubleQuoted(LoadSettings settings, String text) {
    BitSet quoted = new BitSet();
    ScannerImpl tokens = new ScannerImpl(settings, new StreamReader(settings, text));
    try {
      while (tokens.hasNext()) {
        if (tokens.next() instanceof ScalarToken scalar
            && scalar.getStyle() == ScalarStyle.DOUBLE_QUOTED) {
          quoted.set(
              scalar.getStartMark().orElseThrow().getIndex(),
              scalar.getEndMark().orElseThrow().getIndex());
        }
      }
      return quoted;
    } catch (YamlEngineException | IllegalArgumentException e) {
      return quoted;
    }
  }
}
