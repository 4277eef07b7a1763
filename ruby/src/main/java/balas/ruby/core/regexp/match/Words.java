package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Term;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A long choice between plain words, as a trie. Where one word starts another, they are offered in
 * the pattern's order: a register holds the number of the last one tried, and its end.
 */
final class Words implements Probe {
  private static final int FEWEST = 8;
  private static final int MOST_CELLS = 1 << 22;

  /** For each byte, its column of the table, or zero if no word has it. */
  private final char[] columns = new char[1 << Byte.SIZE];

  /** A row for each prefix: one more than the number of its word, if any, then where bytes lead. */
  private int[] table = {};

  /** Negative if no word starts another. */
  int register = -1;

  boolean overlaps;

  /** Null unless it is such a choice. */
  static @Nullable Words of(List<Term> choices) {
    if (choices.size() < FEWEST || !(choices.getFirst() instanceof Term.Text first)) {
      return null;
    }
    Words words = new Words();
    char width = 1;
    long rows = 1;
    for (Term choice : choices) {
      if (!(choice instanceof Term.Text word) || word.caseless() != first.caseless()) {
        return null;
      }
      rows += word.bytes().length;
      for (byte next : word.bytes()) {
        if (words.columns[next & 0xff] == 0) {
          words.columns[next & 0xff] = width;
          words.columns[(next & 0xff) ^ Instruction.caseBit(word, next)] = width++;
        }
      }
    }
    if (rows * width > MOST_CELLS) {
      return null;
    }
    words.fill(choices, new int[(int) rows * width], width);
    return words;
  }

  private void fill(List<Term> choices, int[] cells, int width) {
    int used = width;
    for (int number = 0; number < choices.size(); number++) {
      int row = 0;
      int usedBefore = used;
      for (byte next : ((Term.Text) choices.get(number)).bytes()) {
        int cell = row + columns[next & 0xff];
        overlaps |= cells[row] != 0;
        if (cells[cell] == 0) {
          cells[cell] = used;
          used += width;
        }
        row = cells[cell];
      }
      overlaps |= used == usedBefore;
      cells[row] = cells[row] == 0 ? number + 1 : cells[row];
    }
    table = Arrays.copyOf(cells, used);
  }

  /** With a register, it leaves the word's end there and does not move. */
  @Override
  public int match(Match match, byte[] bytes, int from) {
    int tried = register < 0 ? 0 : match.registers[register + 1];
    int best = Integer.MAX_VALUE;
    int end = FAILED;
    int row = 0;
    for (int at = from; at < match.end; ) {
      int column = columns[bytes[at++] & 0xff];
      if (column == 0 || (row = table[row + column]) == 0) {
        break;
      } else if (table[row] > 0 && table[row] > tried && table[row] < best) {
        best = table[row];
        end = at;
      }
    }
    if (register < 0 || end < 0) {
      return end;
    }
    match.registers[register] = end;
    match.registers[register + 1] = best;
    return from;
  }
}
