package balas.ruby.assembly;

import balas.ruby.host.PackedHome;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes the archive that {@link PackedHome} unpacks. */
public final class PackHome {
  private PackHome() {}

  /** Takes the home folder, and the folder of the host package's resources. */
  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path home = Path.of(arguments[0]);
    Path archive = Path.of(arguments[1], PackedHome.ARCHIVE);
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
      for (Path file : HomeBuilder.files(home).stream().sorted().toList()) {
        ZipEntry entry = new ZipEntry(home.relativize(file).toString());
        entry.setTime(0); // So that equal files make an equal archive.
        zip.putNextEntry(entry);
        Files.copy(file, zip);
      }
    }
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(archive));
    Files.writeString(
        archive.resolveSibling(PackedHome.NAME), "home-" + HexFormat.of().formatHex(digest, 0, 8));
  }
}
