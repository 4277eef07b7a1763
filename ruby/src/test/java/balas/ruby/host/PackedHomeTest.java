package balas.ruby.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.assembly.PackHome;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackedHomeTest {
  @TempDir Path original;
  @TempDir Path resources;
  @TempDir Path cache;

  private Path packAndUnpack(String text, Path into) throws Exception {
    Files.writeString(Files.createDirectories(original.resolve("bin")).resolve("tool"), text);
    PackHome.main(new String[] {original.toString(), resources.toString()});
    try (InputStream archive = Files.newInputStream(resources.resolve(PackedHome.ARCHIVE))) {
      String name = Files.readString(resources.resolve(PackedHome.NAME));
      return PackedHome.unpackOnce(archive, name, into).resolve("bin/tool");
    }
  }

  @Test
  void equalContentsShareAFolderAndOthersGetTheirOwn() throws Exception {
    Path first = packAndUnpack("one", cache);
    assertTrue(first.startsWith(cache) && Files.isExecutable(first));
    assertEquals(first, packAndUnpack("one", cache));
    Path second = packAndUnpack("two", cache);
    assertNotEquals(first, second);
    assertEquals("one two", Files.readString(first) + " " + Files.readString(second));
  }

  @Test
  void withoutACacheATemporaryFolderServes() throws Exception {
    assertEquals("one", Files.readString(packAndUnpack("one", null)));
  }
}
