package balas.ruby.core.regexp.syntax;

import java.util.Arrays;

/** An immutable set of code points. */
public final class CodeSet {
  public static final CodeSet NONE = new CodeSet(new int[0]);
  public static final CodeSet ASCII = of(0, 0x7f);

  /** A code of four bytes may be negative, and this makes it one that no other has. */
  public static final int CODE_BITS = 0x3fffffff;

  public static final CodeSet ALL = of(0, CODE_BITS);

  /** The first code in it, the first one after that which is not, and so on. */
  private final int[] edges;

  private CodeSet(int[] edges) {
    this.edges = edges;
  }

  public static CodeSet of(int first, int last) {
    return new CodeSet(new int[] {first & CODE_BITS, (last & CODE_BITS) + 1});
  }

  /** From the first and last codes of ranges that are in order and do not overlap. */
  static CodeSet ofRanges(int[] bounds, int from, int to) {
    int[] edges = Arrays.copyOfRange(bounds, from, to);
    for (int i = 1; i < edges.length; i += 2) {
      edges[i]++;
    }
    return new CodeSet(edges).union(NONE);
  }

  public boolean contains(int code) {
    int found = Arrays.binarySearch(edges, code & CODE_BITS);
    return ((found < 0 ? ~found : found + 1) & 1) != 0;
  }

  public int rangeCount() {
    return edges.length / 2;
  }

  public int first(int range) {
    return edges[2 * range];
  }

  public int last(int range) {
    return edges[2 * range + 1] - 1;
  }

  public boolean isEmpty() {
    return edges.length == 0;
  }

  public CodeSet union(CodeSet other) {
    return combine(other, 0b1110);
  }

  public CodeSet intersection(CodeSet other) {
    return combine(other, 0b1000);
  }

  public CodeSet minus(CodeSet other) {
    return combine(other, 0b0010);
  }

  public CodeSet complement() {
    return ALL.minus(this);
  }

  /** Bit 1 of the rule keeps what is only in this, bit 2 only in the other, and bit 3 in both. */
  private CodeSet combine(CodeSet other, int rule) {
    int[] result = new int[edges.length + other.edges.length];
    int count = 0;
    for (int i = 0, j = 0; i < edges.length || j < other.edges.length; ) {
      int edge =
          Math.min(
              i < edges.length ? edges[i] : Integer.MAX_VALUE,
              j < other.edges.length ? other.edges[j] : Integer.MAX_VALUE);
      while (i < edges.length && edges[i] == edge) {
        i++;
      }
      while (j < other.edges.length && other.edges[j] == edge) {
        j++;
      }
      if ((rule >> ((i & 1) | (j & 1) << 1) & 1) != (count & 1)) {
        result[count++] = edge;
      }
    }
    return new CodeSet(Arrays.copyOf(result, count));
  }
}
