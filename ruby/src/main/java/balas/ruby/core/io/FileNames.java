package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.Users;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The class methods of File that take paths apart, join them and make them absolute. */
@CoreModule("File")
public final class FileNames {
  private static final int MOST_LINKS = 40;

  private FileNames() {}

  @Builtin(value = "path", kind = Builtin.Kind.SINGLETON)
  public static RubyString path(Context ctx, Object self, Object path) {
    return Paths.toPath(ctx, path).copy(ctx.classes.string.bareShape);
  }

  @Builtin(value = "basename", kind = Builtin.Kind.SINGLETON)
  public static RubyString basename(
      Context ctx, Object self, Object path, @Nullable Object suffix) {
    RubyString ending = suffix == null ? null : Paths.convert(ctx, Convert.toStr(ctx, suffix));
    RubyString whole = Paths.toPath(ctx, path);
    String name = lastPart(Paths.toHost(whole));
    if (ending != null && whole.jointEncoding(ending) != null) {
      String text = Paths.toCString(ctx, ending);
      if (text.length() == 2 && text.charAt(1) == '*') {
        int at = name.lastIndexOf(text.charAt(0));
        name = at > leadingDots(name) - 1 && at > 0 ? name.substring(0, at) : name;
      } else if (name.length() > text.length() && name.endsWith(text)) {
        name = name.substring(0, name.length() - text.length());
      }
    }
    return Paths.toRuby(ctx, name, whole.encoding());
  }

  private static int leadingDots(String name) {
    int count = 0;
    while (count < name.length() && name.charAt(count) == '.') {
      count++;
    }
    return count;
  }

  private static int endWithoutSlashes(String path, int end) {
    int at = end;
    while (at > 0 && path.charAt(at - 1) == '/') {
      at--;
    }
    return at;
  }

  private static String lastPart(String path) {
    int end = endWithoutSlashes(path, path.length());
    return end == 0 && !path.isEmpty()
        ? "/"
        : path.substring(path.lastIndexOf('/', end - 1) + 1, end);
  }

  private static String parent(String path) {
    int start = 0;
    while (path.startsWith("//", start)) {
      start++;
    }
    int end =
        endWithoutSlashes(
            path, path.lastIndexOf('/', endWithoutSlashes(path, path.length()) - 1) + 1);
    return end > 0 ? path.substring(start, end) : path.startsWith("/") ? "/" : ".";
  }

  @Builtin(value = "dirname", kind = Builtin.Kind.SINGLETON)
  public static RubyString dirname(Context ctx, Object self, Object path, @Nullable Object levels) {
    int count = levels == null ? 1 : Convert.toInt(ctx, levels);
    if (count < 0) {
      throw ctx.errors.argumentError("negative level: " + count);
    }
    RubyString whole = Paths.toPath(ctx, path);
    String name = Paths.toHost(whole);
    for (int i = Math.min(count, name.length() + 1); i > 0; i--) {
      name = parent(name);
    }
    return Paths.toRuby(ctx, name, whole.encoding());
  }

  @Builtin(value = "extname", kind = Builtin.Kind.SINGLETON)
  public static RubyString extname(Context ctx, Object self, Object path) {
    RubyString whole = Paths.toPath(ctx, path);
    String name = lastPart(Paths.toHost(whole));
    int dot = name.lastIndexOf('.');
    return Paths.toRuby(ctx, dot < leadingDots(name) ? "" : name.substring(dot), whole.encoding());
  }

  @Builtin(value = "split", kind = Builtin.Kind.SINGLETON)
  public static RubyArray split(Context ctx, Object self, Object path) {
    RubyString whole = Paths.toPath(ctx, path);
    return RubyArray.of(ctx, dirname(ctx, self, whole, null), basename(ctx, self, whole, null));
  }

  @Builtin(value = "join", kind = Builtin.Kind.SINGLETON)
  public static RubyString join(Context ctx, Object self, Object[] parts) {
    RubyString joined = null;
    for (Object part : parts) {
      RubyString next = joinedPart(ctx, self, part);
      if (joined == null) {
        joined = RubyString.of(ctx, next.toBytes(), next.encoding());
        continue;
      }
      if (next.length > 0 && next.byteAt(0) == '/') {
        while (joined.length > 0 && joined.byteAt(joined.length - 1) == '/') {
          joined.length--;
        }
      } else if (joined.length == 0 || joined.byteAt(joined.length - 1) != '/') {
        joined.appendBytes(new byte[] {'/'}, 0, 1);
      }
      joined.append(ctx, next);
    }
    return joined != null ? joined : TextReader.newBuffer(ctx);
  }

  private static RubyString joinedPart(Context ctx, Object self, Object part) {
    if (part instanceof RubyString string) {
      Paths.toCString(ctx, Paths.convert(ctx, string));
      return string;
    } else if (!(part instanceof RubyArray array)) {
      return Paths.toPath(ctx, part);
    } else if (!ctx.recursion.enter("File.join", array, array)) {
      throw ctx.errors.argumentError("recursive array");
    } else {
      try {
        return join(ctx, self, array.toArray());
      } finally {
        ctx.recursion.leave("File.join", array, array);
      }
    }
  }

  @Builtin(value = "expand_path", kind = Builtin.Kind.SINGLETON)
  public static RubyString expandPath(
      Context ctx, Object self, Object path, @Nullable Object base) {
    return absolute(ctx, path, base, true);
  }

  @Builtin(value = "absolute_path", kind = Builtin.Kind.SINGLETON)
  public static RubyString absolutePath(
      Context ctx, Object self, Object path, @Nullable Object base) {
    return absolute(ctx, path, base, false);
  }

  @Builtin(value = "absolute_path?", kind = Builtin.Kind.SINGLETON)
  public static boolean isAbsolute(Context ctx, Object self, Object path) {
    return Paths.toHostPath(ctx, path).startsWith("/");
  }

  private static RubyString absolute(
      Context ctx, Object path, @Nullable Object base, boolean expandsHome) {
    RubyString given = Paths.toPath(ctx, path);
    Object from = base == null || base == NIL ? NIL : Paths.toPath(ctx, base);
    String name = Paths.toHost(given);
    if (name.startsWith("/")) {
      return Paths.toRuby(ctx, normalize(name), given.encoding());
    }
    RubyString start;
    if (expandsHome && name.startsWith("~")) {
      int end = name.contains("/") ? name.indexOf('/') : name.length();
      String home = home(ctx, name.substring(1, end));
      if (!home.startsWith("/")) {
        throw ctx.errors.argumentError(
            end == 1 ? "non-absolute home" : "non-absolute home of " + name.substring(1, end));
      }
      start = Paths.toRuby(ctx, home, Encodings.defaultExternal(ctx));
      name = name.substring(end);
    } else {
      start =
          from == NIL ? Folders.workingFolder(ctx, NIL) : absolute(ctx, from, null, expandsHome);
    }
    String folder = Paths.toHost(start);
    String joined =
        folder.endsWith("/")
            ? folder.concat(name.replaceFirst("^/+", ""))
            : folder.concat("/").concat(name);
    return Paths.toRuby(
        ctx,
        normalize(joined),
        Characters.jointEncoding(ctx, given.length == 0 ? start : given, start));
  }

  /** The home folder of a user, or with an empty name of the current one. */
  static String home(Context ctx, String user) {
    Host host = ctx.runtime.host;
    String home = user.isEmpty() ? host.environment().get("HOME") : null;
    if (home != null) {
      return home;
    }
    Users users = host.posix().users();
    List<Users.User> found =
        (user.isEmpty() ? users.user(RubyStat.userId(ctx, false)) : users.user(user)).value();
    if (found == null || found.isEmpty()) {
      throw ctx.errors.argumentError(
          user.isEmpty()
              ? "couldn't find HOME environment -- expanding '~'"
              : "user " + user + " doesn't exist");
    }
    return found.getFirst().home();
  }

  /** Takes dots and repeated slashes out of an absolute path. Leading slashes stay. */
  public static String normalize(String path) {
    int root = 0;
    while (root < path.length() && path.charAt(root) == '/') {
      root++;
    }
    List<String> parts = new ArrayList<>();
    for (String part : path.split("/", -1)) {
      if (part.equals("..")) {
        if (!parts.isEmpty()) {
          parts.removeLast();
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return path.substring(0, root).concat(String.join("/", parts));
  }

  @Builtin(value = "realpath", kind = Builtin.Kind.SINGLETON)
  public static RubyString realPath(Context ctx, Object self, Object path, @Nullable Object base) {
    return resolve(ctx, path, base, false);
  }

  @Builtin(value = "realdirpath", kind = Builtin.Kind.SINGLETON)
  public static RubyString realFolderPath(
      Context ctx, Object self, Object path, @Nullable Object base) {
    return resolve(ctx, path, base, true);
  }

  private static RubyString resolve(
      Context ctx, Object path, @Nullable Object base, boolean lastMayBeMissing) {
    RubyString given = Paths.toPath(ctx, path);
    String name = Paths.toHost(given);
    if (base != null && base != NIL && !name.startsWith("/")) {
      name = Paths.toHostPath(ctx, base) + "/" + name;
    }
    try {
      String real =
          lastMayBeMissing
              ? realFolderPath(ctx.runtime.host, name)
              : realPath(ctx.runtime.host, name);
      RubyString result = Paths.toRuby(ctx, real, given.encoding());
      if (result.codeRange() == RubyString.CodeRange.BROKEN
          || (lastMayBeMissing
              && base instanceof RubyString folder
              && given.isAscii()
              && !folder.isAscii())) {
        result.setEncoding(Encodings.defaultExternal(ctx));
      }
      if (result.codeRange() == RubyString.CodeRange.BROKEN) {
        result.setEncoding(ASCIIEncoding.INSTANCE);
      }
      return result;
    } catch (IOException failure) {
      throw Errno.raise(ctx, OsError.of(failure).result(), "rb_realpath_internal", name);
    }
  }

  /** Unlike the system, Ruby lets ".." follow the name of a file. */
  private static String realPath(Host host, String path) throws IOException {
    int climb = path.concat("/").indexOf("/../");
    if (climb <= 0 || host.exists(path)) {
      return host.realPath(path);
    }
    return realPath(
        host, parent(host.realPath(path.substring(0, climb))) + path.substring(climb + 3));
  }

  private static String realFolderPath(Host host, String path) throws IOException {
    String name = path;
    for (int links = 0; links < MOST_LINKS && !host.exists(name); links++) {
      String folder = host.realPath(parent(name));
      String whole =
          normalize(folder.equals("/") ? "/" + lastPart(name) : folder + "/" + lastPart(name));
      String target = host.posix().files().readLink(whole).value();
      if (target == null) {
        return whole;
      }
      name = target.startsWith("/") ? target : folder + "/" + target;
    }
    return host.realPath(name);
  }

  @Builtin(
      value = {"fnmatch", "fnmatch?"},
      kind = Builtin.Kind.SINGLETON)
  public static boolean matches(
      Context ctx, Object self, Object pattern, Object path, @Nullable Object givenFlags) {
    int flags = givenFlags == null ? 0 : Convert.toInt(ctx, givenFlags);
    String text = Paths.toCString(ctx, pattern);
    String name = Paths.toHostPath(ctx, path);
    for (String choice :
        (flags & Wildcards.EXTGLOB) == 0 ? List.of(text) : Wildcards.expandBraces(text, flags)) {
      if (Wildcards.matches(choice, name, flags)) {
        return true;
      }
    }
    return false;
  }
}
