package balas.ruby.core.exception;

import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a jump that had no target knows. */
@CoreModule("LocalJumpError")
public final class LocalJumpErrorMethods {
  private LocalJumpErrorMethods() {}

  @Builtin("reason")
  public static @Nullable Object reason(RubyException self) {
    return self.detail("reason");
  }

  @Builtin("exit_value")
  public static @Nullable Object exitValue(RubyException self) {
    return self.detail("exit_value");
  }
}
