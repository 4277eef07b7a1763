package balas.ruby.capi.bridge;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.string.encoding.RubyEncoding;
import balas.ruby.runtime.Context;
import java.util.List;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The {@code rb_encoding} of each encoding, made when C first meets it. */
public final class NativeEncodings {
  private static final int INDEX_AT = 16;

  private final Bridge bridge;
  private final @Nullable Encoding[] byIndex = new Encoding[Shared.MOST_ENCODINGS];

  /** As {@code Encoding.list} has them. An encoding's own number depends on when it was loaded. */
  private final List<RubyEncoding> listed;

  /** By that number, each one's index plus one. */
  private final int[] indexes = new int[Shared.MOST_ENCODINGS];

  NativeEncodings(Bridge bridge, Context ctx) {
    this.bridge = bridge;
    listed = Encodings.all(ctx);
  }

  public @Nullable Encoding withIndex(int index) {
    return index >= 0 && index < listed.size() ? listed.get(index).encoding() : null;
  }

  public int indexOf(Encoding encoding) {
    int known = indexes[encoding.getIndex()];
    return known != 0 ? known - 1 : seek(encoding);
  }

  private int seek(Encoding encoding) {
    int index = listed.stream().map(RubyEncoding::name).toList().indexOf(encoding.toString());
    indexes[encoding.getIndex()] = index + 1;
    return index;
  }

  public @Nullable Encoding at(long address) {
    return address == 0 ? null : byIndex[Memory.integer(address + INDEX_AT)];
  }

  public long addressOf(@Nullable Encoding encoding) {
    if (encoding == null) {
      return 0;
    }
    int index = indexOf(encoding);
    long entry = bridge.world + Shared.WORLD_ENCODINGS + (long) Long.BYTES * index;
    if (byIndex[index] == null) {
      long address = bridge.edge.resize(0, Shared.ENCODING_SIZE);
      Memory.setWord(address, bridge.lastingText(encoding.toString()));
      int[] members = {
        encoding.minLength(),
        encoding.maxLength(),
        index,
        encoding.isDummy()
            ? Shared.ENCODING_DUMMY
            : encoding.isUnicode() ? Shared.ENCODING_UNICODE : 0
      };
      for (int i = 0; i < members.length; i++) {
        Memory.setInteger(address + Long.BYTES + (long) Integer.BYTES * i, members[i]);
      }
      Memory.setWord(entry, address);
      byIndex[index] = encoding;
    }
    return Memory.word(entry);
  }
}
