package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.thread.RubyThread;
import balas.ruby.host.Descriptors.FolderEntry;
import balas.ruby.host.FileStatus;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.host.Platform;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The class methods of Dir that take paths. */
@CoreModule("Dir")
public final class Folders {
  private static final int ALL_PERMISSIONS = 0x1ff;

  /** The {@code chdir} blocks under way. */
  private static final class Visits {
    int depth;
    Object thread = NIL;
  }

  private Folders() {}

  static long open(Context ctx, RubyString path) {
    String name = Paths.toHost(path);
    return Errno.check(ctx, FolderReader.open(ctx, name), "dir_initialize", name);
  }

  static Encoding encodingOf(Context ctx, Keywords options) {
    Object given = Mode.option(ctx, options.allowOnly(ctx, "encoding"), "encoding");
    return given == null ? Encodings.defaultExternal(ctx) : Encodings.from(ctx, given);
  }

  /** Text from the system, converted to the default internal encoding where it can be. */
  static RubyString external(Context ctx, String text, Encoding encoding) {
    RubyString string = Paths.toRuby(ctx, text, encoding);
    Encoding internal = Encodings.defaultInternal(ctx);
    if (encoding == USASCIIEncoding.INSTANCE && !string.isAscii()) {
      string.setEncoding(ASCIIEncoding.INSTANCE);
    } else if (internal != null && encoding != ASCIIEncoding.INSTANCE) {
      Object before = ctx.currentException;
      try {
        return Mode.encode(ctx, string, internal, null);
      } catch (RaiseException unconvertible) {
        ctx.currentException = before;
      }
    }
    return string;
  }

  private static RubyArray list(Context ctx, Object path, Keywords options, boolean withDots) {
    Encoding encoding = encodingOf(ctx, options);
    RubyArray names = RubyArray.create(ctx);
    for (FolderEntry item : FolderReader.drain(ctx, open(ctx, Paths.toPath(ctx, path)))) {
      if (withDots || !item.isDots()) {
        names.add(external(ctx, item.name(), encoding));
      }
    }
    return names;
  }

  private static Object yieldAll(Context ctx, RubyArray names, RubyProc block) {
    for (int i = 0; i < names.size; i++) {
      block.call(ctx, names.get(i));
    }
    return NIL;
  }

  @Builtin(value = "entries", kind = Builtin.Kind.SINGLETON)
  public static RubyArray entries(Context ctx, Object self, Object path, Keywords options) {
    return list(ctx, path, options, true);
  }

  @Builtin(value = "children", kind = Builtin.Kind.SINGLETON)
  public static RubyArray childrenOf(Context ctx, Object self, Object path, Keywords options) {
    return list(ctx, path, options, false);
  }

  @Builtin(value = "foreach", kind = Builtin.Kind.SINGLETON)
  public static Object foreach(
      Context ctx, Object self, Object path, Keywords options, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "foreach", IoText.arguments(options, path), null)
        : yieldAll(ctx, list(ctx, path, options, true), block);
  }

  @Builtin(value = "each_child", kind = Builtin.Kind.SINGLETON)
  public static Object eachChildOf(
      Context ctx, Object self, Object path, Keywords options, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "each_child", IoText.arguments(options, path), null)
        : yieldAll(ctx, list(ctx, path, options, false), block);
  }

  @Builtin(value = "exist?", kind = Builtin.Kind.SINGLETON)
  public static boolean exists(Context ctx, Object self, Object path) {
    return FileTests.isFolder(ctx, self, path);
  }

  @Builtin(value = "empty?", kind = Builtin.Kind.SINGLETON)
  public static boolean isEmpty(Context ctx, Object self, Object path) {
    RubyString name = Paths.toPath(ctx, path);
    return RubyStat.load(ctx, name, true, "rb_dir_s_empty_p").type() == FileStatus.FOLDER
        && list(ctx, name, Keywords.NONE, false).size == 0;
  }

  @Builtin(value = "mkdir", kind = Builtin.Kind.SINGLETON)
  public static long mkdir(Context ctx, Object self, Object path, @Nullable Object mode) {
    String name = Paths.toHostPath(ctx, path);
    long permissions = mode == null ? ALL_PERMISSIONS : Convert.toUnsigned(ctx, mode);
    return Errno.check(
        ctx, FileChanges.files(ctx).makeFolder(name, permissions), "dir_s_mkdir", name);
  }

  @Builtin(
      value = {"rmdir", "delete", "unlink"},
      kind = Builtin.Kind.SINGLETON)
  public static long rmdir(Context ctx, Object self, Object path) {
    String name = Paths.toHostPath(ctx, path);
    return Errno.check(ctx, FileChanges.files(ctx).removeFolder(name), "dir_s_rmdir", name);
  }

  @Builtin(value = "home", kind = Builtin.Kind.SINGLETON)
  public static RubyString home(Context ctx, Object self, @Nullable Object user) {
    String name = user == null || user == NIL ? "" : Paths.toCString(ctx, user);
    return Paths.toRuby(ctx, FileNames.home(ctx, name), Encodings.defaultExternal(ctx));
  }

  @Builtin(
      value = {"pwd", "getwd"},
      kind = Builtin.Kind.SINGLETON)
  public static RubyString workingFolder(Context ctx, Object self) {
    String folder = ctx.runtime.host.workingFolder();
    if (folder.endsWith(" (deleted)") && !ctx.runtime.host.isFolder(folder)) {
      throw Errno.raise(ctx, OsError.ENOENT, "getcwd");
    }
    Encoding encoding = Encodings.defaultExternal(ctx);
    return Paths.toRuby(
        ctx,
        folder,
        encoding == USASCIIEncoding.INSTANCE && !OsString.isAscii(folder)
            ? ASCIIEncoding.INSTANCE
            : encoding);
  }

  @Builtin(value = "chdir", kind = Builtin.Kind.SINGLETON)
  public static Object change(
      Context ctx, Object self, @Nullable Object path, @Nullable RubyProc block) {
    Map<String, String> environment = ctx.runtime.host.environment();
    String home = environment.getOrDefault("HOME", environment.get("LOGDIR"));
    if (path == null && home == null) {
      throw ctx.errors.argumentError("HOME/LOGDIR not set");
    }
    RubyString name =
        path != null
            ? Paths.toPath(ctx, path)
            : Paths.toRuby(ctx, Objects.requireNonNull(home), Encodings.defaultExternal(ctx));
    return visit(ctx, Paths.toHost(name), block, Arguments.of(name));
  }

  @Builtin(value = "fchdir", kind = Builtin.Kind.SINGLETON)
  public static Object changeToDescriptor(
      Context ctx, Object self, int descriptor, @Nullable RubyProc block) {
    FolderReader.check(ctx, descriptor, "fchdir");
    return visit(ctx, Platform.CURRENT.pathOf(descriptor), block, Arguments.NONE);
  }

  private static Object visit(
      Context ctx, String path, @Nullable RubyProc block, Arguments yielded) {
    Visits visits = ctx.runtime.service(Visits.class, runtime -> new Visits());
    Object thread = RubyThread.current(ctx);
    if (visits.depth > 0 && thread != visits.thread) {
      throw ctx.errors.runtimeError("conflicting chdir during another chdir block");
    } else if (visits.depth > 0 && block == null) {
      Warnings.warn(ctx, "conflicting chdir during another chdir block");
    }
    String before = ctx.runtime.host.workingFolder();
    enter(ctx, path);
    if (block == null) {
      return 0L;
    }
    visits.depth++;
    visits.thread = thread;
    try {
      return block.callN(ctx, null, yielded.values, false);
    } finally {
      visits.depth--;
      // A descriptor could go back to a folder that has been removed, and so must not fail here.
      if (yielded.values.length > 0 || ctx.runtime.host.isFolder(before)) {
        enter(ctx, before);
      }
    }
  }

  private static void enter(Context ctx, String path) {
    Errno.check(ctx, FileChanges.files(ctx).changeFolder(path), "dir_chdir0", path);
  }

  @Builtin(value = "[]", kind = Builtin.Kind.SINGLETON)
  public static Object globAll(Context ctx, Object self, Object[] patterns, Keywords options) {
    return glob(
        ctx,
        self,
        patterns.length == 1 ? patterns[0] : RubyArray.of(ctx, patterns.clone()),
        null,
        options.allowOnly(ctx, "base", "sort"),
        null);
  }

  @Builtin(value = "glob", kind = Builtin.Kind.SINGLETON)
  public static Object glob(
      Context ctx,
      Object self,
      Object patterns,
      @Nullable Object givenFlags,
      Keywords options,
      @Nullable RubyProc block) {
    Object named = options.allowOnly(ctx, "flags", "base", "sort").get(ctx, "flags");
    int flags =
        named != null
            ? Convert.toInt(ctx, named)
            : givenFlags != null ? Convert.toInt(ctx, givenFlags) : 0;
    Object sort = Objects.requireNonNullElse(options.get(ctx, "sort"), true);
    if (!(sort instanceof Boolean sorted)) {
      throw ctx.errors.argumentError(
          "expected true or false as sort: " + Values.inspect(ctx, sort));
    }
    String base = baseOf(ctx, Mode.option(ctx, options, "base"));
    RubyArray several = Convert.tryAry(ctx, patterns);
    RubyArray paths = RubyArray.create(ctx);
    for (Object given : several != null ? several.toArray() : new Object[] {patterns}) {
      RubyString pattern = Paths.convert(ctx, given);
      String text = several != null ? Paths.toHostPath(ctx, pattern) : Paths.toHost(pattern);
      if (text.indexOf(0) >= 0) {
        throw ctx.errors.argumentError("nul-separated glob pattern is deprecated");
      }
      Encoding encoding =
          pattern.encoding() == USASCIIEncoding.INSTANCE
              ? Encodings.defaultExternal(ctx)
              : pattern.encoding();
      Glob glob =
          new Glob(ctx, base, flags, sorted, path -> paths.add(external(ctx, path, encoding)));
      Wildcards.expandBraces(text, flags).forEach(glob::run);
    }
    return block == null ? paths : yieldAll(ctx, paths, block);
  }

  private static String baseOf(Context ctx, @Nullable Object base) {
    String path =
        base == null
            ? ""
            : base instanceof RubyDir dir
                ? Platform.CURRENT.pathOf(RubyDir.fileno(ctx, dir))
                : Paths.toHostPath(ctx, base);
    return path.isEmpty() ? path : path + "/";
  }
}
