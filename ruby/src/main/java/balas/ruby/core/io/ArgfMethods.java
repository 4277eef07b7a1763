package balas.ruby.core.io;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;

/** The methods of ARGF that use the caller's {@code $_}. The rest are in argf.rb. */
@CoreModule("ARGF.class")
public final class ArgfMethods {
  private ArgfMethods() {}

  @Builtin("gets")
  public static Object gets(
      Context ctx, Object self, Arguments arguments, SpecialVariables specials) {
    specials.lastLine = ctx.send(self, RubySymbol.of("next_line"), arguments, null);
    return specials.lastLine;
  }

  @Builtin("readline")
  public static Object readLine(
      Context ctx, Object self, Arguments arguments, SpecialVariables specials) {
    return IoReading.require(ctx, gets(ctx, self, arguments, specials));
  }

  @Builtin("print")
  public static void print(Context ctx, Object self, Object[] values, SpecialVariables specials) {
    IoWriting.print(ctx, self, values, specials);
  }

  @Builtin("printf")
  public static void printf(Context ctx, Object self, Object[] values) {
    IoWriting.printf(ctx, self, values);
  }

  @Builtin("putc")
  public static Object putc(Context ctx, Object self, Object value) {
    return IoWriting.putc(ctx, self, value);
  }

  @Builtin("puts")
  public static void puts(Context ctx, Object self, Object[] values) {
    IoWriting.puts(ctx, self, values);
  }
}
