package balas.ruby.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The copy of the {@link Home} folder inside the jar, for programs that have only the jars. It is
 * unpacked, not read in place, since RubyGems and others list and open the library's files.
 */
public final class PackedHome {
  public static final String ARCHIVE = "home.zip";

  /** Holds a folder name that differs whenever the contents do. */
  public static final String NAME = "home.name";

  /** With this for a home, only core and the built-in libraries load. */
  private static final File NOWHERE = new File("/dev/null/home");

  private PackedHome() {}

  /** In the user's cache or else, until the JVM ends, in a temporary folder. */
  static File unpacked() {
    try (InputStream name = PackedHome.class.getResourceAsStream(NAME);
        InputStream archive = PackedHome.class.getResourceAsStream(ARCHIVE)) {
      return name == null || archive == null
          ? NOWHERE
          : unpackOnce(archive, new String(name.readAllBytes(), UTF_8), usableCache()).toFile();
    } catch (IOException e) {
      return NOWHERE;
    }
  }

  private static @Nullable Path usableCache() {
    return CacheFolder.ofUser(System.getenv()).prepare();
  }

  static Path unpackOnce(InputStream archive, String name, @Nullable Path cache)
      throws IOException {
    if (cache != null && Files.isDirectory(cache.resolve(name))) {
      return cache.resolve(name);
    } else if (cache == null || !Files.isWritable(cache)) {
      Path temporary = Files.createTempDirectory("balas-home");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(temporary)));
      unpack(archive, temporary);
      return temporary;
    }
    Path home = cache.resolve(name);
    Path draft = Files.createTempDirectory(cache, name);
    try {
      unpack(archive, draft);
      Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      delete(draft);
      if (!Files.isDirectory(home)) { // If it is, another JVM was quicker.
        throw e;
      }
    }
    return home;
  }

  private static void unpack(InputStream archive, Path folder) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(archive))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip, file);
      }
    }
    makeCommandsExecutable(folder);
  }

  private static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      // What stays behind is never used again.
    }
  }

  public static void makeCommandsExecutable(Path home) throws IOException {
    try (Stream<Path> commands = Files.list(home.resolve(Home.COMMANDS))) {
      commands.forEach(command -> command.toFile().setExecutable(true, false));
    }
  }
}
