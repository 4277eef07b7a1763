package balas.ruby.core.numeric;

import balas.ruby.runtime.Values;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The MT19937 generator of Matsumoto and Nishimura, seeded as CRuby seeds it. */
final class MersenneTwister implements RandomSource {
  private static final int SIZE = 624;
  private static final int SHIFT = 397;

  /** The Integer that it was seeded with. */
  final Object seed;

  private final int[] state;
  private int index;

  MersenneTwister(Object seed) {
    this.seed = seed;
    this.state = new int[SIZE];
    this.index = SIZE;
    BigInteger magnitude = Integers.big(seed).abs();
    int[] key = toWords(magnitude, Math.max(1, Math.ceilDiv(magnitude.bitLength(), 32)));
    state[0] = key.length == 1 ? key[0] : 19650218;
    for (int i = 1; i < SIZE; i++) {
      state[i] = 1812433253 * folded(i - 1) + i;
    }
    if (key.length > 1) {
      // CRuby takes a top word of 1 for a mark that keeps leading zeros, and drops it.
      mixIn(key[key.length - 1] == 1 ? Arrays.copyOf(key, key.length - 1) : key);
    }
  }

  /** Resumes from what {@link #state} and {@link #left} gave. */
  MersenneTwister(Object seed, Object state, int left) {
    this.seed = seed;
    this.state = toWords(Integers.big(state), SIZE);
    this.index = SIZE + 1 - left;
  }

  static boolean isValidLeft(long left) {
    return left >= 1 && left <= SIZE;
  }

  private static int[] toWords(BigInteger value, int count) {
    byte[] bytes = value.toByteArray();
    int[] words = new int[count];
    for (int i = 0; i < Math.min(bytes.length, 4 * count); i++) {
      words[i / 4] |= (bytes[bytes.length - 1 - i] & 0xff) << (8 * (i % 4));
    }
    return words;
  }

  private int folded(int i) {
    return state[i] ^ (state[i] >>> 30);
  }

  private void mixIn(int[] key) {
    int keyed = Math.max(SIZE, key.length);
    int i = 1;
    for (int round = 0; round < keyed + SIZE - 1; round++) {
      int k = round % key.length;
      state[i] =
          round < keyed
              ? (state[i] ^ (folded(i - 1) * 1664525)) + key[k] + k
              : (state[i] ^ (folded(i - 1) * 1566083941)) - i;
      if (++i == SIZE) {
        state[0] = state[SIZE - 1];
        i = 1;
      }
    }
    state[0] = Integer.MIN_VALUE;
  }

  @Override
  public long nextWord() {
    if (index == SIZE) {
      twist();
    }
    int word = state[index++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return Integer.toUnsignedLong(word ^ (word >>> 18));
  }

  private void twist() {
    for (int i = 0; i < SIZE; i++) {
      int joined = (state[i] & Integer.MIN_VALUE) | (state[(i + 1) % SIZE] & Integer.MAX_VALUE);
      state[i] = state[(i + SHIFT) % SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    index = 0;
  }

  /** All the words as one Integer. */
  Object state() {
    ByteBuffer bytes = ByteBuffer.allocate(4 * SIZE);
    for (int i = SIZE - 1; i >= 0; i--) {
      bytes.putInt(state[i]);
    }
    return Values.normalize(new BigInteger(1, bytes.array()));
  }

  /** One more than the words that remain before the next twist. */
  int left() {
    return SIZE + 1 - index;
  }
}
