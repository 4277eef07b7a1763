package balas.ruby.core.format;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/** {@code Kernel#sprintf}. */
@CoreModule("Kernel")
public final class KernelFormatting {
  private KernelFormatting() {}

  @Builtin(
      value = {"sprintf", "format"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyString sprintf(Context ctx, Object self, Object[] arguments) {
    if (arguments.length == 0) {
      throw ctx.errors.argumentError("too few arguments");
    }
    return Sprintf.format(
        ctx, Convert.toStr(ctx, arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
  }
}
