package balas.bench.fuzz;

import balas.ruby.runtime.Hints;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** The one entry of hints that many programs, on all threads, take for their own. */
final class SharedHints {
  private static final byte[] OPENING = Hints.OPENING.getBytes(StandardCharsets.UTF_8);

  final Map<Object, byte[]> entries = new ConcurrentHashMap<>();

  static boolean isHints(byte[] entry) {
    return Arrays.equals(entry, 0, OPENING.length, OPENING, 0, OPENING.length);
  }

  /** Changes a few bytes, or none. It mostly mends the checksum, which would make that a miss. */
  void damage(SplittableRandom random) {
    entries.replaceAll(
        (_, entry) -> {
          byte[] damaged = entry.clone();
          int end = damaged.length - Integer.BYTES;
          for (int left = random.nextInt(4); left > 0; left--) {
            damaged[random.nextInt(end)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
          }
          if (random.nextInt(8) > 0) {
            CRC32 checksum = new CRC32();
            checksum.update(damaged, 0, end);
            ByteBuffer.wrap(damaged).putInt(end, (int) checksum.getValue());
          }
          return damaged;
        });
  }
}
