package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The file that could not be parsed. */
@CoreModule("SyntaxError")
public final class SyntaxErrorMethods {
  private SyntaxErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyException self, @Nullable Object message) {
    self.message = message != null ? message : RubyString.of(ctx, "compile error");
  }

  @Builtin("path")
  public static @Nullable Object path(RubyException self) {
    return self.detail("path");
  }
}
