package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The memory-hard step of scrypt, from RFC 7914. */
public final class Scrypt {
  /** The words in a block of Salsa20. */
  private static final int BLOCK = 16;

  /** Salsa20's quarter rounds: four down the columns, then four along the rows. */
  private static final int[][] QUARTERS = {
    {0, 4, 8, 12}, {5, 9, 13, 1}, {10, 14, 2, 6}, {15, 3, 7, 11},
    {0, 1, 2, 3}, {5, 6, 7, 4}, {10, 11, 8, 9}, {15, 12, 13, 14}
  };

  private static final int[] ROTATIONS = {7, 9, 13, 18};

  private Scrypt() {}

  /** {@code cost} is a power of two, and the data a multiple of 128 bytes. */
  @Primitive("scrypt_mix")
  public static RubyString mix(Context ctx, RubyString data, int cost) {
    ByteBuffer bytes = ByteBuffer.wrap(data.toBytes()).order(ByteOrder.LITTLE_ENDIAN);
    int[] state = new int[data.length / Integer.BYTES];
    bytes.asIntBuffer().get(state);
    int[][] history = new int[cost][];
    for (int i = 0; i < cost; i++) {
      history[i] = state;
      state = mixBlocks(state);
      ctx.poll();
    }
    for (int i = 0; i < cost; i++) {
      int[] earlier = history[state[state.length - BLOCK] & (cost - 1)];
      for (int word = 0; word < state.length; word++) {
        state[word] ^= earlier[word];
      }
      state = mixBlocks(state);
      ctx.poll();
    }
    bytes.asIntBuffer().put(state);
    return OpenSslLibrary.binary(ctx, bytes.array());
  }

  /** Chains Salsa20/8 through the blocks, and puts the even results before the odd. */
  private static int[] mixBlocks(int[] input) {
    int[] output = new int[input.length];
    int[] block = Arrays.copyOfRange(input, input.length - BLOCK, input.length);
    for (int i = 0; i < input.length / BLOCK; i++) {
      for (int word = 0; word < BLOCK; word++) {
        block[word] ^= input[i * BLOCK + word];
      }
      salsa(block);
      System.arraycopy(block, 0, output, i / 2 * BLOCK + i % 2 * (input.length / 2), BLOCK);
    }
    return output;
  }

  private static void salsa(int[] block) {
    int[] x = block.clone();
    for (int step = 0; step < 4 * QUARTERS.length; step++) {
      int[] at = QUARTERS[step % QUARTERS.length];
      for (int i = 0; i < 4; i++) {
        x[at[(i + 1) % 4]] ^= Integer.rotateLeft(x[at[i]] + x[at[(i + 3) % 4]], ROTATIONS[i]);
      }
    }
    for (int word = 0; word < BLOCK; word++) {
      block[word] += x[word];
    }
  }
}
