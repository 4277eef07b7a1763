package balas.ruby.runtime;

import balas.ruby.bytecode.store.ScriptCache;
import balas.ruby.host.Host;
import balas.ruby.host.OsString;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs of a program have learned, kept in the user's cache so that this one need not
 * learn it again. A hint may be stale, or another program's, so it must only ever save time.
 *
 * <p>All of a program's hints are one entry, which is replaced whole when a run has added to them.
 */
public final class Hints {
  /** What an entry of hints starts with. */
  public static final String OPENING = "hints for ";

  /** Past this, those that the run did not ask for are dropped. */
  private static final int MAX_BYTES = 1 << 20;

  private static final int[] NO_NUMBERS = {};

  private final Host host;
  private @Nullable String program;
  private @Nullable Map<Long, int[]> earlier;
  private final Map<Long, int[]> used = new HashMap<>();
  private boolean changed;

  public Hints(Host host) {
    this.host = host;
  }

  /** A name for the bytes, for one use that {@code kind} tells from others. */
  public static long key(int kind, byte[] bytes, int start, int length) {
    // The two have no factor in common, and so make one check of 64 bits.
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes, start, length);
    low.update(bytes, start, length);
    return (high.getValue() << Integer.SIZE | low.getValue()) + 0x9E3779B97F4A7C15L * kind;
  }

  /** Without this, as in an embedded runtime, nothing is read or kept. */
  public void belongTo(String programName) {
    program = programName;
  }

  public int @Nullable [] get(long key) {
    int[] hint = used.get(key);
    if (hint == null && program != null) {
      hint = earlier(program).remove(key);
      if (hint != null) {
        used.put(key, hint);
      }
    }
    return hint;
  }

  /** For a hint that says all by being there. */
  public void put(long key) {
    put(key, NO_NUMBERS);
  }

  public void put(long key, int[] hint) {
    if (program != null && used.size() < MAX_BYTES / Long.BYTES && !Arrays.equals(get(key), hint)) {
      used.put(key, hint);
      changed = true;
    }
  }

  public void save() {
    if (!changed || program == null) {
      return;
    }
    ByteBuffer out = ByteBuffer.allocate(MAX_BYTES);
    for (Map<Long, int[]> hints : List.of(used, earlier(program))) {
      for (Map.Entry<Long, int[]> hint : hints.entrySet()) {
        int[] numbers = hint.getValue();
        if (out.remaining() >= Long.BYTES + (1L + numbers.length) * Integer.BYTES) {
          out.putLong(hint.getKey()).putInt(numbers.length);
          for (int number : numbers) {
            out.putInt(number);
          }
        }
      }
    }
    new ScriptCache(host).keep(entryKey(program), Arrays.copyOf(out.array(), out.position()));
    changed = false;
  }

  private Map<Long, int[]> earlier(String programName) {
    if (earlier == null) {
      earlier = new HashMap<>();
      byte[] stored = new ScriptCache(host).find(entryKey(programName));
      ByteBuffer in = ByteBuffer.wrap(stored == null ? new byte[0] : stored);
      while (in.remaining() >= Long.BYTES + Integer.BYTES) {
        long key = in.getLong();
        int count = Math.clamp(in.getInt(), 0, in.remaining() / Integer.BYTES);
        int[] numbers = count == 0 ? NO_NUMBERS : new int[count];
        for (int i = 0; i < count; i++) {
          numbers[i] = in.getInt();
        }
        earlier.put(key, numbers);
      }
    }
    return earlier;
  }

  private static byte[] entryKey(String programName) {
    return OsString.encode(OPENING + programName);
  }
}
