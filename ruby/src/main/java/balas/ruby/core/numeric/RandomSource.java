package balas.ruby.core.numeric;

import balas.ruby.runtime.Values;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A stream of random words, and the numbers that CRuby draws from one. */
public interface RandomSource {
  /** 32 random bits, from 0 up. */
  long nextWord();

  /** From 0 up to but excluding 1. */
  default double nextDouble() {
    return ((nextWord() >>> 5 << 26) + (nextWord() >>> 6)) * 0x1p-53;
  }

  /** From 0 to 1, both included. */
  default double nextDoubleUpToOne() {
    return Math.unsignedMultiplyHigh(nextWord() << 32 | nextWord(), (1L << 53) + 1) * 0x1p-53;
  }

  /** From 0 to {@code limit}, both included. Starts afresh as soon as a word makes it too big. */
  default long nextUpTo(long limit) {
    long mask = limit == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(limit);
    while (true) {
      long value = mask >>> 32 == 0 ? 0 : (nextWord() << 32) & mask;
      if (value <= limit && mask != 0) {
        value |= nextWord() & mask;
      }
      if (value <= limit) {
        return value;
      }
    }
  }

  /** As {@link #nextUpTo}, for any Integer that is not negative. */
  default Object nextIntegerUpTo(Object limit) {
    if (limit instanceof Long small) {
      return nextUpTo(small);
    }
    int bits = ((BigInteger) limit).bitLength();
    int count = Math.ceilDiv(bits, 32);
    byte[] signed = ((BigInteger) limit).toByteArray();
    int used = Math.min(signed.length, 4 * count);
    ByteBuffer bounds = ByteBuffer.allocate(4 * count);
    bounds.put(4 * count - used, signed, signed.length - used, used);
    ByteBuffer words = ByteBuffer.allocate(4 * count);
    boolean atBound = true;
    for (int i = 0; i < count; i++) {
      long word = nextWord() & (i == 0 ? 0xffffffffL >>> (32 * count - bits) : -1);
      long bound = Integer.toUnsignedLong(bounds.getInt(4 * i));
      if (atBound && word > bound) {
        i = -1;
      } else {
        atBound &= word == bound;
        words.putInt(4 * i, (int) word);
      }
    }
    return Values.normalize(new BigInteger(1, words.array()));
  }

  default byte[] nextBytes(int count) {
    byte[] bytes = new byte[count];
    long word = 0;
    for (int i = 0; i < count; i++) {
      word = i % 4 == 0 ? nextWord() : word >>> 8;
      bytes[i] = (byte) word;
    }
    return bytes;
  }
}
