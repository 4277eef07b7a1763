package balas.ruby.parse;

import balas.ruby.host.Home;
import balas.ruby.host.Host;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Serialized trees kept between runs. An entry repeats the whole of what was parsed, so a weak and
 * quick hash can name it, and ends in a checksum, so a damaged entry is a miss.
 */
final class TreeCache {
  /** Names the Prism release and the entry layout: change it with either. */
  private static final String SUFFIX = ".prism-0.0.4";

  /** Where in the home folder the build leaves the bare trees of its files. */
  static final String HOME_TREES = "trees";

  private final Host host;

  TreeCache(Host host) {
    this.host = host;
  }

  static byte[] key(byte[] source, byte[] options) {
    return ByteBuffer.allocate(2 * Integer.BYTES + options.length + source.length)
        .putInt(options.length)
        .putInt(source.length)
        .put(options)
        .put(source)
        .array();
  }

  byte @Nullable [] findInHome(String path, byte[] key) {
    if (!path.startsWith(Home.folder() + "/")) {
      return null;
    }
    String file = Home.folder() + "/" + HOME_TREES + "/" + name(key);
    try {
      return host.isFile(file) ? host.readFile(file) : null;
    } catch (IOException e) {
      return null;
    }
  }

  byte @Nullable [] find(byte[] key) {
    byte[] entry = host.readCache(name(key));
    if (entry == null) {
      return null;
    }
    int end = entry.length - Integer.BYTES;
    boolean intact =
        end > key.length
            && Arrays.equals(entry, 0, key.length, key, 0, key.length)
            && ByteBuffer.wrap(entry).getInt(end) == checksum(entry, end);
    return intact ? Arrays.copyOfRange(entry, key.length, end) : null;
  }

  void keep(byte[] key, byte[] tree) {
    ByteBuffer entry = ByteBuffer.allocate(key.length + tree.length + Integer.BYTES);
    entry.put(key).put(tree).putInt(checksum(entry.array(), entry.position()));
    host.writeCache(name(key), entry.array());
  }

  static String name(byte[] key) {
    return Integer.toHexString(checksum(key, key.length)) + "-" + key.length + SUFFIX;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
