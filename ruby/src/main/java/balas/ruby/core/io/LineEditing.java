package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The functions that edit {@code $_}, which Kernel has only under {@code -n} and {@code -p}. */
@CoreModule(LineEditing.PATH)
public final class LineEditing {
  static final String PATH = "LineEditing";

  private LineEditing() {}

  public static void define(RubyRuntime runtime) {
    runtime.builtins.attach(PATH, runtime.classes.kernel);
  }

  @Builtin(value = "sub", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object sub(
      Context ctx,
      Object self,
      Object[] arguments,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    return edit(ctx, "sub", arguments, specials, block);
  }

  @Builtin(value = "gsub", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object gsub(
      Context ctx,
      Object self,
      Object[] arguments,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    return edit(ctx, "gsub", arguments, specials, block);
  }

  @Builtin(value = "chomp", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object chomp(
      Context ctx, Object self, Object[] arguments, SpecialVariables specials) {
    return edit(ctx, "chomp", arguments, specials, null);
  }

  @Builtin(value = "chop", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object chop(Context ctx, Object self, SpecialVariables specials) {
    return edit(ctx, "chop", Context.NO_ARGUMENTS, specials, null);
  }

  private static Object edit(
      Context ctx,
      String method,
      Object[] arguments,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    if (!(specials.lastLine instanceof RubyString line)) {
      String given =
          specials.lastLine == NIL ? "nil" : ctx.classOf(specials.lastLine).displayName();
      throw ctx.errors.typeError("$_ value need to be String (" + given + " given)");
    }
    ctx.callerSpecials = specials; // So that the block sees the match.
    try {
      specials.lastLine = ctx.send(line, RubySymbol.of(method), Arguments.of(arguments), block);
    } finally {
      ctx.callerSpecials = null;
    }
    return specials.lastLine;
  }
}
