package balas.ruby.core.enumerable;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** {@code Kernel#to_enum}. */
@CoreModule("Kernel")
public final class KernelEnumerators {
  private KernelEnumerators() {}

  @Builtin({"to_enum", "enum_for"})
  public static Object toEnum(
      Context ctx,
      Object self,
      @Nullable RubySymbol method,
      Arguments arguments,
      @Nullable RubyProc block) {
    return Enumerators.make(
        ctx, self, method == null ? Names.EACH : method, arguments, Values.orNil(block));
  }
}
