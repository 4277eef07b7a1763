package balas.ruby.core.regexp;

import balas.ruby.core.regexp.quick.QuickMatcher;
import balas.ruby.runtime.Hints;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Config;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Regex;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.ErrorMessages;
import org.joni.exception.JOniException;
import org.jspecify.annotations.Nullable;

/** A pattern for one encoding. Each of the two matchers compiles it when it is first needed. */
final class Program {
  private static final int SINGLE_CHARACTER_FOLDING = 0;
  private static final int MAX_GIVE_UPS = 50;

  private final byte[] source;
  private final int options;
  private final Encoding encoding;
  private @Nullable Regex joni;
  private @Nullable QuickMatcher quick;
  private boolean quickTried;
  private int giveUps;

  /** {@code source} has its escapes expanded. */
  Program(byte[] source, int options, Encoding encoding) {
    this.source = source;
    this.options = options;
    this.encoding = encoding;
  }

  /**
   * Must come before any use. Only joni can tell a valid pattern, and that takes it long, so an
   * earlier run's word is taken for one that drew no warning.
   */
  Program check(Hints hints, List<String> warnings) throws InvalidPattern {
    long key = Hints.key(encoding.getIndex() << Byte.SIZE | options, source, 0, source.length);
    if (hints.get(key) == null) {
      List<String> own = new ArrayList<>();
      joni = compile(own);
      if (own.isEmpty()) {
        hints.put(key);
      }
      own.removeAll(warnings);
      warnings.addAll(own);
    }
    return this;
  }

  Regex joni() {
    if (joni == null) {
      try {
        joni = compile(new ArrayList<>());
      } catch (InvalidPattern e) {
        throw new IllegalStateException("a pattern that was valid is not: " + e.reason, e);
      }
    }
    return joni;
  }

  boolean hasNamedGroups() {
    for (int i = 0; i + 3 < source.length; i++) {
      boolean opens = source[i] == '(' && source[i + 1] == '?';
      if (opens
          && source[i + 3] != '='
          && source[i + 3] != '!'
          && "<'".indexOf(source[i + 2]) >= 0) {
        return joni().numberOfNames() > 0;
      }
    }
    return !encoding.isAsciiCompatible() && joni().numberOfNames() > 0;
  }

  /** Null if searches are for joni. */
  @Nullable QuickMatcher quick() {
    if (!quickTried) {
      boolean utf8 = encoding == UTF8Encoding.INSTANCE;
      if (utf8 || encoding == ASCIIEncoding.INSTANCE) {
        quick = QuickMatcher.of(source, options, utf8, hasNamedGroups());
      }
      quickTried = true;
    }
    return quick;
  }

  void noteGivingUp() {
    if (++giveUps > MAX_GIVE_UPS) {
      quick = null;
    }
  }

  private Regex compile(List<String> warnings) throws InvalidPattern {
    try {
      return compile(Config.ENC_CASE_FOLD_DEFAULT, warnings);
    } catch (InvalidPattern e) {
      if (!e.reason.equals(ErrorMessages.INVALID_LOOK_BEHIND_PATTERN)) {
        throw e;
      }
      // Letting "ss" match a sharp s gives a look-behind two lengths.
      return compile(SINGLE_CHARACTER_FOLDING, warnings);
    }
  }

  private Regex compile(int caseFolding, List<String> warnings) throws InvalidPattern {
    WarnCallback collector =
        new WarnCallback() {
          @Override
          public void warn(String text) {
            // Some of joni's warnings end with the pattern, which the caller adds itself.
            String message =
                text.replaceFirst("(?s):? /.*", "").replaceFirst("operator (.)$", "operator '$1'");
            if (!warnings.contains(message)) {
              warnings.add(message);
            }
          }
        };
    try {
      return new Regex(
          source,
          0,
          source.length,
          options & RegexpOptions.EMBEDDABLE,
          caseFolding,
          encoding,
          Syntax.RUBY,
          collector);
    } catch (JOniException | org.jcodings.exception.JCodingsException e) {
      throw new InvalidPattern(String.valueOf(e.getMessage()));
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      // joni trips while it words some errors, such as for a name with "$" or "\" in it.
      throw new InvalidPattern("invalid pattern");
    }
  }
}
