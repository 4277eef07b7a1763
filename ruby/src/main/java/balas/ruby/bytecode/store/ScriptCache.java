package balas.ruby.bytecode.store;

import balas.ruby.host.Home;
import balas.ruby.host.Host;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Stored scripts kept between runs. An entry repeats the whole of what was parsed, so a weak and
 * quick hash can name it, and ends in a checksum, so a damaged entry is a miss.
 */
public final class ScriptCache {
  /** Keeps apart the entries of builds that translate differently. */
  private static final String SUFFIX = "." + StoredSources.contents(StoredSources.STAMP);

  /** Where in the home folder the build leaves the bare bytecode of its files. */
  public static final String HOME_FOLDER = "bytecode";

  private final Host host;

  public ScriptCache(Host host) {
    this.host = host;
  }

  static byte[] key(byte[]... parts) {
    int size = 0;
    for (byte[] part : parts) {
      size += Integer.BYTES + part.length;
    }
    ByteBuffer key = ByteBuffer.allocate(size);
    for (byte[] part : parts) {
      key.putInt(part.length).put(part);
    }
    return key.array();
  }

  byte @Nullable [] findInHome(String path, byte[] key) {
    if (!path.startsWith(Home.folder() + "/")) {
      return null;
    }
    String file = Home.folder() + "/" + HOME_FOLDER + "/" + name(key);
    try {
      return host.isFile(file) ? host.readFile(file) : null;
    } catch (IOException e) {
      return null;
    }
  }

  public byte @Nullable [] find(byte[] key) {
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

  public void keep(byte[] key, byte[] script) {
    ByteBuffer entry = ByteBuffer.allocate(key.length + script.length + Integer.BYTES);
    entry.put(key).put(script).putInt(checksum(entry.array(), entry.position()));
    host.writeCache(name(key), entry.array());
  }

  public static String name(byte[] key) {
    return Integer.toHexString(checksum(key, key.length)) + "-" + key.length + SUFFIX;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
