package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.match.Instruction.Kind;
import balas.ruby.core.regexp.syntax.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses a program's {@link Scout} by what its first instructions take. */
final class Scouting {
  private static final int LONGEST_WINDOW = 8;
  private static final int MOST_KNOWN = 32;

  /** Setting up to scan by words takes a cold JVM as long as scanning this much by bytes. */
  private static final int WORTHWHILE_WHEN_COLD = 1 << 16;

  private static final int WORTHWHILE_WHEN_HOT = 2 * Long.BYTES;

  private final Instruction[] code;
  private final ByteSet heads;

  Scouting(Instruction[] code, ByteSet heads) {
    this.code = code;
    this.heads = heads;
  }

  /** The first instruction from here that may take text or branch. */
  private int pastTests(int from) {
    int pc = from;
    while (code[pc].kind == Kind.SAVE
        || code[pc].kind == Kind.OPEN
        || code[pc].kind == Kind.CLOSE
        || code[pc].operand instanceof Probes.Place
        || code[pc].operand instanceof Probes.WordEdge
        || code[pc].operand instanceof Probes.Glance) {
      pc++;
    }
    return pc;
  }

  /** The number of the unbounded run that every attempt starts with, once; or -1. */
  int leadingRun() {
    int first = pastTests(0);
    // A run of wide characters has its first one apart.
    boolean split = code[first].kind == Kind.ONE && code[first + 1].operand == code[first].operand;
    int pc = split ? first + 1 : first;
    for (Instruction instruction : code) {
      if (instruction.target >= 0 && instruction.target <= pc) {
        return -1;
      }
    }
    boolean scans = code[pc].kind == Kind.RUN || code[pc].kind == Kind.GREEDY;
    return scans && code[pc].max == Term.UNBOUNDED ? pc : -1;
  }

  Scout choose(boolean hot) {
    int worthwhile = hot ? WORTHWHILE_WHEN_HOT : WORTHWHILE_WHEN_COLD;
    Scout.ByHead byHead = new Scout.ByHead(heads.toTable());
    int run = leadingRun();
    ByteSet runBytes = run < 0 ? null : code[run].set().runBytes;
    Scout.ByPair pair = pairOf(knownFrom(0), worthwhile);
    if (pair == null || pair.reach() == 1) {
      for (int pc = 0; pc < pastTests(0); pc++) {
        if (code[pc].operand instanceof Probes.Place place
            && place.anchor() == Term.Anchor.LINE_START) {
          Scout.Known newline = new Scout.Known(0, '\n', 0);
          return new Scout.ByLine(new Scout.ByPair(newline, newline, 1, worthwhile));
        }
      }
    }
    if (pair != null) {
      return pair;
    } else if (runBytes != null
        && pairOf(knownFrom(run + 1), worthwhile) instanceof Scout.ByPair after) {
      return new Scout.BehindRun(runBytes.toTable(), after, byHead);
    }
    Scout window = hot ? window() : null;
    return window != null ? window : byHead;
  }

  /** The bytes that lie at fixed distances from where an instruction starts. */
  private List<Scout.Known> knownFrom(int start) {
    List<Scout.Known> known = new ArrayList<>();
    int offset = 0;
    for (int pc = pastTests(start); known.size() < MOST_KNOWN; pc = pastTests(pc + 1)) {
      Instruction next = code[pc];
      if (next.kind == Kind.TEXT) {
        for (byte value : next.text.bytes()) {
          known.add(new Scout.Known(offset++, value & 0xff, Instruction.caseBit(next.text, value)));
        }
      } else if ((next.kind == Kind.ONE || (next.kind == Kind.RUN && next.min == next.max))
          && next.set().isNarrow) {
        offset += next.kind == Kind.ONE ? 1 : next.min;
      } else {
        break;
      }
    }
    return known;
  }

  /** Of the two rarest. */
  private static Scout.@Nullable ByPair pairOf(List<Scout.Known> known, int worthwhile) {
    if (known.isEmpty()) {
      return null;
    }
    Scout.Known first = takeRarest(known);
    Scout.Known second = known.isEmpty() ? first : takeRarest(known);
    return new Scout.ByPair(
        first, second, Math.max(first.offset(), second.offset()) + 1, worthwhile);
  }

  private static Scout.Known takeRarest(List<Scout.Known> known) {
    int best = 0;
    for (int i = 1; i < known.size(); i++) {
      best = known.get(i).rarity() > known.get(best).rarity() ? i : best;
    }
    return known.remove(best);
  }

  /** Null unless more than the first byte tells something. */
  private @Nullable Scout window() {
    ByteSet[] window = new ByteSet[LONGEST_WINDOW];
    Arrays.fill(window, ByteSet.NONE);
    int width = explore(0, 0, window, new BitSet());
    int variety = 0;
    byte[] misses = new byte[ByteSet.END];
    for (int offset = 0; offset < width; offset++) {
      variety += offset > 0 && window[offset].size() < window[0].size() * 2 + 8 ? 1 : 0;
      for (int value = 0; value < misses.length; value++) {
        misses[value] |= (byte) (window[offset].has(value) ? 0 : 1 << offset);
      }
    }
    return variety >= 2 ? new Scout.ByWindow(misses, width) : null;
  }

  /** Adds what paths from here may have at each offset. Returns how far all of them are known. */
  private int explore(int start, int offset, ByteSet[] window, BitSet seen) {
    int pc = pastTests(start);
    Instruction next = code[pc];
    if (offset >= window.length || seen.get(pc * window.length + offset)) {
      return window.length;
    }
    seen.set(pc * window.length + offset);
    switch (next.kind) {
      case JUMP:
        return explore(next.target, offset, window, seen);
      case FORK:
        return Math.min(
            explore(pc + 1, offset, window, seen), explore(next.target, offset, window, seen));
      case TEXT:
        byte[] text = next.text.bytes();
        for (int i = 0; i < text.length && offset + i < window.length; i++) {
          int twin = (text[i] & 0xff) ^ Instruction.caseBit(next.text, text[i]);
          window[offset + i] =
              window[offset + i].or(ByteSet.of(text[i] & 0xff)).or(ByteSet.of(twin));
        }
        return explore(pc + 1, offset + text.length, window, seen);
      case ONE, RUN, GREEDY:
        int min = next.kind == Kind.ONE ? 1 : next.min;
        int max = next.kind == Kind.ONE ? 1 : next.max;
        int known = next.set().isNarrow ? window.length : offset;
        for (int count = 0; count <= max && offset + count < known; count++) {
          if (count >= min) {
            known = Math.min(known, explore(pc + 1, offset + count, window, seen));
          }
          if (count < max) {
            window[offset + count] = window[offset + count].or(next.set().singles);
          }
        }
        return known;
      default:
        return offset;
    }
  }
}
