package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Folding;
import balas.ruby.core.regexp.syntax.Term;
import java.util.Arrays;
import org.jcodings.Config;
import org.jcodings.Encoding;
import org.jcodings.IntHolder;
import org.jspecify.annotations.Nullable;

/** The probes that look at the text. */
final class Probes {
  private Probes() {}

  /** Where the character before a position starts. */
  static int before(Encoding encoding, Match match, byte[] bytes, int at) {
    return encoding.isSingleByte() || (encoding.isUTF8() && bytes[at - 1] >= 0)
        ? at - 1
        : encoding.leftAdjustCharHead(bytes, match.origin, at - 1, match.end);
  }

  static int after(Encoding encoding, Match match, byte[] bytes, int at) {
    return at + Math.max(encoding.length(bytes, at, match.end), 1);
  }

  /** {@code wide} is the encoding, unless its newline is one byte. */
  record Place(Term.Anchor anchor, @Nullable Encoding wide) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      int unit = wide == null ? 1 : wide.minLength();
      boolean holds;
      if (anchor == Term.Anchor.LINE_START) {
        holds = at == match.origin || (at < match.end && isNewline(bytes, at - unit, at));
      } else if (anchor == Term.Anchor.TEXT_START || anchor == Term.Anchor.SEARCH_START) {
        holds = at == (anchor == Term.Anchor.TEXT_START ? match.origin : match.from);
      } else {
        boolean mayBreak =
            anchor == Term.Anchor.LINE_END
                || (anchor == Term.Anchor.LAST_LINE_END && at + unit == match.end);
        holds = at == match.end || (mayBreak && isNewline(bytes, at, match.end));
      }
      return holds ? at : FAILED;
    }

    private boolean isNewline(byte[] bytes, int at, int end) {
      return wide == null ? bytes[at] == '\n' : at >= 0 && wide.isNewLine(bytes, at, end);
    }
  }

  /** {@code simple} if a byte below 0x80 is always that character of ASCII. */
  record WordEdge(Encoding encoding, boolean simple, boolean ascii, boolean negated)
      implements Probe {
    private static final boolean[] WORD =
        ByteSet.range('0', '9')
            .or(ByteSet.range('A', 'Z'))
            .or(ByteSet.range('a', 'z'))
            .or(ByteSet.of('_'))
            .toTable();

    @Override
    public int match(Match match, byte[] bytes, int at) {
      int left = at > match.origin ? bytes[at - 1] : 0;
      int right = at < match.end ? bytes[at] : 0;
      boolean edge =
          simple && (left | right) >= 0 ? WORD[left] != WORD[right] : isEdge(match, bytes, at);
      return edge != negated ? at : FAILED;
    }

    private boolean isEdge(Match match, byte[] bytes, int at) {
      return (at > match.origin && isWord(match, bytes, before(encoding, match, bytes, at)))
          != (at < match.end && isWord(match, bytes, at));
    }

    private boolean isWord(Match match, byte[] bytes, int at) {
      int code = encoding.mbcToCode(bytes, at, match.end);
      return code >= 0 && code < 0x80 ? WORD[code] : !ascii && encoding.isWord(code);
    }
  }

  /** A look at one character. */
  record Glance(Encoding encoding, CharTest set, boolean behind, boolean negated) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      boolean found =
          (!behind || at > match.origin)
              && set.match(match, bytes, behind ? before(encoding, match, bytes, at) : at) >= 0;
      return found != negated ? at : FAILED;
    }
  }

  /** Goes back so many characters. */
  record Back(Encoding encoding, long count) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int from) {
      int at = from;
      for (long left = count; left > 0; left--) {
        if (at <= match.origin) {
          return FAILED;
        }
        at = before(encoding, match, bytes, at);
      }
      return at;
    }
  }

  /** Text that folds to the same as a part of the pattern. */
  record Folded(Encoding encoding, Term.Folded folded) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int from) {
      byte[] wanted = folded.bytes();
      int at = from;
      for (int i = 0; i < wanted.length; i++, at++) {
        if (at == match.end) {
          return FAILED;
        } else if (bytes[at] < 0 || encoding.minLength() > 1) {
          return matchFolded(encoding, wanted, i, match, bytes, at);
        } else if (Encoding.asciiToLower(bytes[at]) != wanted[i]) {
          return FAILED;
        }
      }
      return at;
    }
  }

  private static int matchFolded(
      Encoding encoding, byte[] wanted, int done, Match match, byte[] bytes, int from) {
    byte[] one = new byte[Config.ENC_MBC_CASE_FOLD_MAXLEN];
    IntHolder at = new IntHolder();
    at.value = from;
    for (int i = done, length; i < wanted.length; i += length) {
      length = at.value < match.end ? Folding.fold(encoding, bytes, at, match.end, one) : -1;
      if (length < 0
          || length > wanted.length - i
          || !Arrays.equals(one, 0, length, wanted, i, i + length)) {
        return Probe.FAILED;
      }
    }
    return at.value;
  }

  /** What a group has matched, again. */
  record Echo(Encoding encoding, Term.Reference reference) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      int[] groups = reference.groups();
      for (int i = groups.length - 1; i >= 0; i--) {
        int start = match.registers[2 * groups[i]];
        int end = match.registers[2 * groups[i] + 1];
        int after = start < 0 || end < 0 ? FAILED : again(match, bytes, at, start, end);
        if (after >= 0) {
          return after;
        }
      }
      return FAILED;
    }

    int again(Match match, byte[] bytes, int at, int start, int end) {
      if (end - start > match.end - at) {
        return FAILED;
      }
      for (int i = start; i < end; i++) {
        if (bytes[i] != bytes[at + i - start]) {
          match.spent += i - start;
          return reference.caseless()
              ? matchFolded(
                  encoding, Folding.foldAll(encoding, bytes, start, end), 0, match, bytes, at)
              : FAILED;
        }
      }
      return at + Math.max(end - start, 0);
    }
  }
}
