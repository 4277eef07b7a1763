package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.host.Abi;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The standard streams and the global variables that govern input and output. */
public final class IoGlobals {
  private final RubyRuntime runtime;
  private @Nullable Object argf;

  private IoGlobals(RubyRuntime runtime) {
    this.runtime = runtime;
  }

  private static IoGlobals of(RubyRuntime runtime) {
    return runtime.service(IoGlobals.class, IoGlobals::new);
  }

  static void define(RubyRuntime runtime, RubyClass io) {
    Globals globals = runtime.globals;
    IoGlobals state = of(runtime);
    globals.get("$stdin").define(state.standard(io, 0, "STDIN"), null);
    globals.get("$stdout").define(state.standard(io, 1, "STDOUT"), IoGlobals::setOutput);
    globals.get("$stderr").define(state.standard(io, 2, "STDERR"), IoGlobals::setOutput);
    RubyString newline = new RubyString(runtime.classes.string.bareShape, IoWriting.NEWLINE);
    newline.freeze();
    globals.get("$/").define(newline, IoGlobals::setSeparator);
    globals.get("$\\").define(NIL, IoGlobals::setSeparator);
    globals.get("$,").define(NIL, IoGlobals::setSeparator);
    globals.alias(RubySymbol.of("$>"), RubySymbol.of("$stdout"));
    globals.alias(RubySymbol.of("$-0"), RubySymbol.of("$/"));
    globals.get("$.").define(0L, IoGlobals::setLineNumber);
    GlobalVariable lastLine = globals.get("$_");
    lastLine.frameLocal = true;
    lastLine.defineComputed(
        (ctx, specials) -> specials.lastLine,
        (ctx, specials, name, value) -> specials.lastLine = value);
    globals.get("$<").defineComputed((ctx, specials) -> argf(ctx), GlobalVariable.READ_ONLY);
    globals
        .get("$FILENAME")
        .defineComputed(
            (ctx, specials) -> ctx.send(argf(ctx), "filename"), GlobalVariable.READ_ONLY);
    globals
        .get("$-i")
        .defineComputed(
            (ctx, specials) -> ctx.send(argf(ctx), "inplace_mode"),
            (ctx, specials, name, value) -> ctx.send(argf(ctx), "inplace_mode=", value));
    runtime.defineLazily(runtime.classes.object, "ARGF", IoGlobals::argf);
  }

  static Object argf(Context ctx) {
    IoGlobals state = of(ctx.runtime);
    if (state.argf == null) {
      ctx.runtime.evaluator.runCoreFile(ctx, "core/argf");
    }
    return Objects.requireNonNull(state.argf);
  }

  /** Makes the class of ARGF, whose name no constant could have. */
  @Primitive("argf_class")
  public static RubyClass argfClass(Context ctx) {
    RubyClass type = RubyClass.create(ctx.classes.object);
    type.setName("ARGF.class", true);
    ctx.runtime.builtins.attach("ARGF.class", type);
    return type;
  }

  @Primitive("argf_publish")
  public static void publishArgf(Context ctx, Object argf) {
    of(ctx.runtime).argf = argf;
    ctx.classes.object.constants.set("ARGF", argf);
  }

  /** Sets {@code $.} without telling ARGF. */
  @Primitive("set_line_number")
  public static void showLineNumber(Context ctx, long number) {
    OpenStreams.of(ctx.runtime).lineNumber.value = number;
  }

  private RubyIO standard(RubyClass type, int number, String name) {
    RubyIO io = new RubyIO(type.bareShape);
    Stream stream =
        new Stream(new Descriptor(number), Mode.ofFlags(number == 0 ? Abi.O_RDONLY : Abi.O_WRONLY));
    stream.descriptor.standard = stream.descriptor.borrowed = true;
    stream.mode.sync = number == 2;
    stream.path = RubyString.of(runtime.mainContext, "<".concat(name).concat(">"));
    io.stream = stream;
    runtime.streams.add(io);
    stream.descriptor.owner = new WeakReference<>(io);
    runtime.classes.object.constants.set(name, io);
    return io;
  }

  private static void setOutput(
      Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
    if (!WholeFiles.respondsTo(ctx, value, "write")) {
      throw ctx.errors.typeError(
          name + " must have write method, " + ctx.classOf(value).displayName() + " given");
    }
    ctx.runtime.globals.get(name).value = value;
  }

  private static void setSeparator(
      Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
    GlobalVariable variable = ctx.runtime.globals.get(name);
    Object stored = value;
    if (value instanceof RubyString string) {
      Warnings.deprecated(ctx, "non-nil '" + name + "' is deprecated");
      if (variable == OpenStreams.of(ctx.runtime).inputSeparator
          && !(string.isFrozen()
              && string.metaClass() == ctx.classes.string
              && Fields.all(string).isEmpty())) {
        RubyString copy = string.copy(ctx.classes.string.bareShape);
        copy.freeze();
        stored = copy;
      }
    } else if (value != NIL) {
      throw ctx.errors.typeError("value of " + name + " must be String");
    }
    variable.value = stored;
  }

  private static void setLineNumber(
      Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
    ctx.send(argf(ctx), "lineno=", (long) Convert.toInt(ctx, value));
  }
}
