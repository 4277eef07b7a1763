package balas.ruby.capi.bridge;

import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The {@code rb_encoding} of each encoding, made when C first meets it. */
public final class NativeEncodings {
  private static final int INDEX_AT = 16;

  private final Bridge bridge;
  private final @Nullable Encoding[] byIndex = new Encoding[Shared.MOST_ENCODINGS];

  NativeEncodings(Bridge bridge) {
    this.bridge = bridge;
  }

  public @Nullable Encoding at(long address) {
    return address == 0 ? null : byIndex[Memory.integer(address + INDEX_AT)];
  }

  public long addressOf(@Nullable Encoding encoding) {
    if (encoding == null) {
      return 0;
    }
    long entry = bridge.world + Shared.WORLD_ENCODINGS + (long) Long.BYTES * encoding.getIndex();
    if (byIndex[encoding.getIndex()] == null) {
      long address = bridge.edge.resize(0, Shared.ENCODING_SIZE);
      Memory.setWord(address, bridge.lastingText(encoding.toString()));
      int[] members = {
        encoding.minLength(),
        encoding.maxLength(),
        encoding.getIndex(),
        (encoding.isUnicode() ? Shared.ENCODING_UNICODE : 0) | (encoding.isDummy() ? Shared.ENCODING_DUMMY : 0)
      };
      for (int i = 0; i < members.length; i++) {
        Memory.setInteger(address + Long.BYTES + (long) Integer.BYTES * i, members[i]);
      }
      Memory.setWord(entry, address);
      byIndex[encoding.getIndex()] = encoding;
    }
    return Memory.word(entry);
  }
}
