package balas.ruby.core.regexp.match;

/** The bytes that may come next, with {@link #END} for the end of the text. Immutable. */
final class ByteSet {
  static final int END = 256;

  static final ByteSet NONE = new ByteSet(new long[5]);
  static final ByteSet ALL = range(0, END);

  /** As {@link #ALL}, where what follows is also sure to match. */
  static final ByteSet ANYTHING = range(0, END);

  /** All but those that only continue a character of UTF-8. */
  static final ByteSet HEADS = range(0, 0x7f).or(range(0xc0, END));

  private final long[] bits;

  private ByteSet(long[] bits) {
    this.bits = bits;
  }

  static ByteSet of(int value) {
    return range(value, value);
  }

  static ByteSet range(int first, int last) {
    long[] bits = new long[5];
    for (int word = first >> 6; word <= last >> 6; word++) {
      bits[word] =
          (word == first >> 6 ? -1L << first : -1) & (word == last >> 6 ? -1L >>> ~last : -1);
    }
    return new ByteSet(bits);
  }

  boolean has(int value) {
    return (bits[value >> 6] >>> value & 1) != 0;
  }

  ByteSet or(ByteSet other) {
    long[] result = bits.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] |= other.bits[i];
    }
    return new ByteSet(result);
  }

  ByteSet and(ByteSet other) {
    long[] result = bits.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] &= other.bits[i];
    }
    return new ByteSet(result);
  }

  ByteSet complement() {
    long[] result = ALL.bits.clone();
    for (int i = 0; i < result.length; i++) {
      result[i] &= ~bits[i];
    }
    return new ByteSet(result);
  }

  boolean meets(ByteSet other) {
    return and(other).size() > 0;
  }

  int size() {
    int size = 0;
    for (long word : bits) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** Its least value, or one past {@link #END}. */
  int first() {
    for (int i = 0; i < bits.length; i++) {
      if (bits[i] != 0) {
        return i * Long.SIZE + Long.numberOfTrailingZeros(bits[i]);
      }
    }
    return END + 1;
  }

  boolean[] toTable() {
    boolean[] table = new boolean[END + 1];
    for (int i = 0; i < bits.length; i++) {
      for (long rest = bits[i]; rest != 0; rest &= rest - 1) {
        table[i * Long.SIZE + Long.numberOfTrailingZeros(rest)] = true;
      }
    }
    return table;
  }
}
