package balas.ruby.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of errno. */
public final class OsError {
  public static final List<OsError> ALL = parse(Platform.CURRENT.errors());

  public static final OsError NOERROR = named("NOERROR");
  public static final OsError EPERM = named("EPERM");
  public static final OsError ESRCH = named("ESRCH");
  public static final OsError ENOEXEC = named("ENOEXEC");
  public static final OsError ENOTDIR = named("ENOTDIR");
  public static final OsError ENFILE = named("ENFILE");
  public static final OsError EMFILE = named("EMFILE");
  public static final OsError ENOENT = named("ENOENT");
  public static final OsError EINTR = named("EINTR");
  public static final OsError EIO = named("EIO");
  public static final OsError EBADF = named("EBADF");
  public static final OsError EAGAIN = named("EAGAIN");
  public static final OsError EACCES = named("EACCES");
  public static final OsError EINVAL = named("EINVAL");
  public static final OsError EPIPE = named("EPIPE");
  public static final OsError ENOSYS = named("ENOSYS");

  public final String name;
  public final int number;
  public final String message;

  private OsError(String[] fields) {
    this.name = fields[0];
    this.number = Integer.parseInt(fields[1]);
    this.message = fields[2];
  }

  private static List<OsError> parse(String lines) {
    List<OsError> errors = new ArrayList<>();
    for (String line : lines.strip().split("\n", -1)) {
      errors.add(new OsError(line.split(" ", 3)));
    }
    return List.copyOf(errors);
  }

  public static OsError named(String name) {
    for (OsError error : ALL) {
      if (error.name.equals(name)) {
        return error;
      }
    }
    throw new IllegalArgumentException(name);
  }

  public static @Nullable OsError of(long number) {
    for (OsError error : ALL) {
      if (error.number == number) {
        return error;
      }
    }
    return null;
  }

  /** The nearest error to what the JDK reports, which keeps only the C library's text. */
  public static OsError of(IOException failure) {
    if (failure instanceof java.nio.file.NoSuchFileException) {
      return ENOENT;
    } else if (failure instanceof java.nio.file.AccessDeniedException) {
      return EACCES;
    }
    String text = String.valueOf(failure.getMessage());
    for (OsError error : ALL) {
      if (endsWith(text, error.message)) {
        return error;
      }
    }
    // The JDK tells an error only in words, which are in the locale's language.
    for (OsError error : Platform.CURRENT.isNative() ? ALL : List.<OsError>of()) {
      if (endsWith(text, Platform.CURRENT.localMessage(error.number))) {
        return error;
      }
    }
    return EIO;
  }

  private static boolean endsWith(String text, String words) {
    return text.endsWith(words) || text.endsWith("(" + words + ")");
  }

  /** What an operation returns when it fails with this error. */
  public int result() {
    return -number;
  }
}
