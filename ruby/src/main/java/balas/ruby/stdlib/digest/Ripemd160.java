package balas.ruby.stdlib.digest;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;

/** RIPEMD-160, which the JDK lacks. */
final class Ripemd160 extends MessageDigest implements Cloneable {
  static final String NAME = "RIPEMD160";

  private static final int BLOCK = 64;
  private static final int LENGTH = 20;
  private static final int[] INITIAL = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
  private static final int[] LEFT_CONSTANTS = {0, 0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xa953fd4e};
  private static final int[] RIGHT_CONSTANTS = {0x50a28be6, 0x5c4dd124, 0x6d703ef3, 0x7a6d76e9, 0};

  /** Each round takes the words in the order of the round before, permuted by this. */
  private static final int[] PERMUTATION = {7, 4, 13, 1, 10, 6, 15, 3, 12, 0, 9, 5, 2, 14, 11, 8};

  /** By round, then by word. */
  private static final int[][] ROTATIONS = {
    {11, 14, 15, 12, 5, 8, 7, 9, 11, 13, 14, 15, 6, 7, 9, 8},
    {12, 13, 11, 15, 6, 9, 9, 7, 12, 15, 11, 13, 7, 8, 7, 7},
    {13, 15, 14, 11, 7, 7, 6, 8, 13, 14, 13, 12, 5, 5, 6, 9},
    {14, 11, 12, 14, 8, 6, 5, 5, 15, 12, 15, 14, 9, 9, 8, 6},
    {15, 12, 13, 13, 9, 5, 8, 6, 14, 11, 12, 11, 8, 6, 5, 5}
  };

  private int[] state = INITIAL.clone();
  private int[] words = new int[BLOCK / 4];
  private long count;

  Ripemd160() {
    super(NAME);
  }

  @Override
  protected void engineUpdate(byte input) {
    int at = (int) (count++ % BLOCK);
    words[at / 4] = (words[at / 4] >>> 8) | (input << 24);
    if (at == BLOCK - 1) {
      int[] left = line(false);
      int[] right = line(true);
      int[] next = new int[5];
      for (int i = 0; i < 5; i++) {
        next[i] = state[(i + 1) % 5] + left[(i + 2) % 5] + right[(i + 3) % 5];
      }
      state = next;
    }
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    for (int i = 0; i < length; i++) {
      engineUpdate(input[offset + i]);
    }
  }

  /** Runs one of the two parallel lines over the current block. */
  private int[] line(boolean right) {
    int[] order = new int[16];
    for (int i = 0; i < 16; i++) {
      order[i] = right ? (9 * i + 5) % 16 : i;
    }
    int[] r = state.clone();
    for (int round = 0; round < 5; round++) {
      int constant = (right ? RIGHT_CONSTANTS : LEFT_CONSTANTS)[round];
      for (int i = 0; i < 16; i++) {
        int word = order[i];
        int sum = r[0] + mix(right ? 4 - round : round, r[1], r[2], r[3]) + words[word] + constant;
        r[0] = r[4];
        r[4] = r[3];
        r[3] = Integer.rotateLeft(r[2], 10);
        r[2] = r[1];
        r[1] = Integer.rotateLeft(sum, ROTATIONS[round][word]) + r[0];
        order[i] = PERMUTATION[word];
      }
    }
    return r;
  }

  private static int mix(int function, int x, int y, int z) {
    return switch (function) {
      case 0 -> x ^ y ^ z;
      case 1 -> (x & y) | (~x & z);
      case 2 -> (x | ~y) ^ z;
      case 3 -> (x & z) | (y & ~z);
      default -> x ^ (y | ~z);
    };
  }

  @Override
  protected byte[] engineDigest() {
    long bits = 8 * count;
    engineUpdate((byte) 0x80);
    while (count % BLOCK != BLOCK - Long.BYTES) {
      engineUpdate((byte) 0);
    }
    for (int i = 0; i < Long.BYTES; i++) {
      engineUpdate((byte) (bits >>> (8 * i)));
    }
    ByteBuffer result = ByteBuffer.allocate(LENGTH).order(ByteOrder.LITTLE_ENDIAN);
    result.asIntBuffer().put(state);
    engineReset();
    return result.array();
  }

  @Override
  protected int engineGetDigestLength() {
    return LENGTH;
  }

  @Override
  protected void engineReset() {
    state = INITIAL.clone();
    count = 0;
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    Ripemd160 copy = (Ripemd160) super.clone();
    copy.state = state.clone();
    copy.words = words.clone();
    return copy;
  }
}
