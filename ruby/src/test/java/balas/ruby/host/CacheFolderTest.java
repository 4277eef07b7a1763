package balas.ruby.host;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
  private static final int LIMIT = 40_000;

  @TempDir Path home;

  private CacheFolder open() {
    return new CacheFolder(home.resolve("cache").toFile(), LIMIT);
  }

  @Test
  void keepsEntriesBetweenRuns() {
    assertNull(open().read("a"));
    open().write("a", new byte[] {1});
    open().write("a", new byte[] {2});
    assertArrayEquals(new byte[] {2}, open().read("a"));
  }

  @Test
  void ignoresAFolderThatOthersCanWrite() throws IOException {
    open().write("a", new byte[] {1});
    Files.setPosixFilePermissions(
        home.resolve("cache"), PosixFilePermissions.fromString("rwxrwxrwx"));
    assertNull(open().read("a"));
  }

  @Test
  void aFolderThatCannotBeMadeIsAMiss() throws IOException {
    Files.createFile(home.resolve("cache"));
    open().write("a", new byte[] {1});
    assertNull(open().read("a"));
  }

  @Test
  void staysWithinItsLimit() {
    CacheFolder cache = open();
    for (int i = 0; i < 20; i++) {
      cache.write("entry" + i, new byte[LIMIT / 4]);
    }
    assertEquals(4, home.resolve("cache").toFile().list().length);
  }
}
