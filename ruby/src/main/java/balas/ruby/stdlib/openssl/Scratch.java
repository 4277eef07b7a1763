package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.value.RubyString;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** What one call needs for its own length: zeroed memory, and objects to be freed afterwards. */
final class Scratch {
  /** A TLS record fits. */
  private static final int SIZE = 20 << 10;

  private final MemorySegment block = Arena.ofAuto().allocate(SIZE, Long.BYTES);
  private final List<Temporary> temporaries = new ArrayList<>();
  private long used;

  private record Temporary(String destructor, long address, long size) {}

  /** It has a zero byte more than was asked for. */
  long allocate(long size) {
    long rounded = (size + Long.BYTES) & -Long.BYTES;
    if (rounded <= SIZE - used) {
      used += rounded;
      return block.address() + used - rounded;
    }
    long address = Libssl.call("CRYPTO_zalloc", rounded);
    if (address == 0) {
      throw new OutOfMemoryError("libcrypto");
    }
    temporaries.add(new Temporary("CRYPTO_clear_free", address, rounded));
    return address;
  }

  long copy(byte[] bytes, int start, int length) {
    long address = allocate(length);
    Libssl.put(address, bytes, start, length);
    return address;
  }

  long copy(RubyString string) {
    return copy(string.bytes(), string.start, string.length);
  }

  long freeLater(String destructor, long address) {
    temporaries.add(new Temporary(destructor, address, 0));
    return address;
  }

  /** Keys and passwords pass through here, so nothing is left behind. */
  void clear() {
    while (!temporaries.isEmpty()) {
      Temporary last = temporaries.removeLast();
      Libssl.call(last.destructor, last.address, last.size);
    }
    Libssl.memory(block.address(), used).fill((byte) 0);
    used = 0;
  }
}
