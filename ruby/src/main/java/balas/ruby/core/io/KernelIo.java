package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of Kernel that use the standard streams and open files. */
@CoreModule("Kernel")
public final class KernelIo {
  private static final RubySymbol PUTS = RubySymbol.of("puts");

  private KernelIo() {}

  private static Object stdout(Context ctx) {
    return OpenStreams.of(ctx.runtime).stdout.value;
  }

  @Builtin(value = "puts", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object puts(Context ctx, Object self, Object[] values) {
    if (self == stdout(ctx)) {
      IoWriting.puts(ctx, self, values);
      return NIL;
    }
    return ctx.send(stdout(ctx), PUTS, Arguments.of(values), null);
  }

  @Builtin(value = "putc", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object putc(Context ctx, Object self, Object value) {
    return self == stdout(ctx)
        ? IoWriting.putc(ctx, self, value)
        : ctx.send(stdout(ctx), "putc", value);
  }

  @Builtin(value = "print", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void print(Context ctx, Object self, Object[] values, SpecialVariables specials) {
    IoWriting.print(ctx, stdout(ctx), values, specials);
  }

  @Builtin(value = "printf", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void printf(Context ctx, Object self, Object[] values) {
    if (values.length == 0 || values[0] instanceof RubyString) {
      IoWriting.printf(ctx, stdout(ctx), values);
    } else {
      IoWriting.printf(ctx, values[0], Arrays.copyOfRange(values, 1, values.length));
    }
  }

  @Builtin(value = "p", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object p(Context ctx, Object self, Object[] values) {
    for (Object value : values) {
      RubyString text = Values.inspect(ctx, value);
      IoWriting.writeLine(ctx, stdout(ctx), text);
    }
    if (values.length > 0 && stdout(ctx) instanceof RubyIO io) {
      IoWriting.flush(ctx, io);
    }
    return values.length == 0
        ? NIL
        : values.length == 1 ? values[0] : RubyArray.of(ctx, values.clone());
  }

  /** The library replaces this method with its own. */
  @Builtin(value = "pp", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object pp(Context ctx, Object self, Object[] values) {
    ctx.send(ctx.runtime.mainObject, "require", RubyString.of(ctx, "pp"));
    for (Object value : values) {
      ctx.send(ctx.constant("PP"), "pp", value);
    }
    return values.length == 0
        ? NIL
        : values.length == 1 ? values[0] : RubyArray.of(ctx, values.clone());
  }

  @Builtin("display")
  public static void display(Context ctx, Object self, @Nullable Object target) {
    ctx.send(target != null ? target : stdout(ctx), IoWriting.WRITE, self);
  }

  @Builtin(value = "gets", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object gets(
      Context ctx, Object self, Arguments arguments, SpecialVariables specials) {
    specials.lastLine = ctx.send(IoGlobals.argf(ctx), RubySymbol.of("gets"), arguments, null);
    return specials.lastLine;
  }

  @Builtin(value = "readline", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object readLine(
      Context ctx, Object self, Arguments arguments, SpecialVariables specials) {
    specials.lastLine = ctx.send(IoGlobals.argf(ctx), RubySymbol.of("readline"), arguments, null);
    return specials.lastLine;
  }

  @Builtin(value = "readlines", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object readLines(Context ctx, Object self, Arguments arguments) {
    return ctx.send(IoGlobals.argf(ctx), RubySymbol.of("readlines"), arguments, null);
  }

  @Builtin(value = "select", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object select(
      Context ctx,
      Object self,
      Object readers,
      @Nullable Object writers,
      @Nullable Object failing,
      @Nullable Object timeout) {
    return IoWaiting.select(ctx, self, readers, writers, failing, timeout);
  }

  @Builtin(value = "open", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object open(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block) {
    if (arguments.values.length > 0 && WholeFiles.respondsTo(ctx, arguments.values[0], "to_open")) {
      Object opened =
          ctx.send(arguments.values[0], RubySymbol.of("to_open"), arguments.dropFirst(), null);
      return IoOpening.yieldAndClose(ctx, opened, block);
    }
    Arguments converted =
        arguments.values.length == 0
            ? arguments
            : arguments.dropFirst().prepend(Paths.toPath(ctx, arguments.values[0]));
    return IoOpening.open(ctx, ctx.core(CoreClass.FILE), converted, block);
  }

  @Builtin(value = "Pathname", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object pathname(Context ctx, Object self, Object path) {
    Object type = ctx.core(CoreClass.PATHNAME);
    return ctx.classOf(path) == type ? path : ctx.send(type, Names.NEW, path);
  }

  @Builtin(value = "test", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object test(
      Context ctx, Object self, Object command, Object file, @Nullable Object other) {
    char letter =
        (char)
            (command instanceof RubyString text && text.length > 0
                ? text.byteAt(0)
                : Convert.toInt(ctx, command) & 0xff);
    boolean compares = "-=<>".indexOf(letter) >= 0;
    if (compares != (other != null)) {
      throw ctx.errors.wrongArgumentCount(compares ? 2 : 3, compares ? 3 : 2, compares ? 3 : 2);
    }
    Object files = ctx.core(CoreClass.FILE);
    if (other == null) {
      return testOne(ctx, files, letter, file);
    } else if (letter == '-') {
      return FileTests.isIdentical(ctx, files, file, other);
    }
    return FileTests.exists(ctx, files, file)
        && FileTests.exists(ctx, files, other)
        && Integer.signum(
                Comparisons.compare(
                    ctx, testOne(ctx, files, 'M', file), testOne(ctx, files, 'M', other)))
            == "<=>".indexOf(letter) - 1;
  }

  private static Object testOne(Context ctx, Object files, char letter, Object file) {
    return switch (letter) {
      case 'A' -> FileMethods.pathAccessed(ctx, files, file);
      case 'b' -> FileTests.isBlockDevice(ctx, files, file);
      case 'c' -> FileTests.isCharacterDevice(ctx, files, file);
      case 'C' -> FileMethods.pathChanged(ctx, files, file);
      case 'd' -> FileTests.isFolder(ctx, files, file);
      case 'e' -> FileTests.exists(ctx, files, file);
      case 'f' -> FileTests.isFile(ctx, files, file);
      case 'g' -> FileTests.setsGroup(ctx, files, file);
      case 'G' -> FileTests.isGroupOwned(ctx, files, file);
      case 'k' -> FileTests.isSticky(ctx, files, file);
      case 'l' -> FileTests.isLink(ctx, files, file);
      case 'M' -> FileMethods.pathModified(ctx, files, file);
      case 'o', 'O' -> FileTests.isOwned(ctx, files, file);
      case 'p' -> FileTests.isPipe(ctx, files, file);
      case 'r' -> FileTests.isReadable(ctx, files, file);
      case 'R' -> FileTests.isReallyReadable(ctx, files, file);
      case 's' -> FileTests.sizeUnlessEmpty(ctx, files, file);
      case 'S' -> FileTests.isSocket(ctx, files, file);
      case 'u' -> FileTests.setsUser(ctx, files, file);
      case 'w' -> FileTests.isWritable(ctx, files, file);
      case 'W' -> FileTests.isReallyWritable(ctx, files, file);
      case 'x' -> FileTests.isExecutable(ctx, files, file);
      case 'X' -> FileTests.isReallyExecutable(ctx, files, file);
      case 'z' -> FileTests.isEmpty(ctx, files, file);
      default -> throw ctx.errors.argumentError("unknown command '" + letter + "'");
    };
  }
}
