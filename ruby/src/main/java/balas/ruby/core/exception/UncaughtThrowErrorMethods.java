package balas.ruby.core.exception;

import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a {@code throw} that had no {@code catch} knows. */
@CoreModule("UncaughtThrowError")
public final class UncaughtThrowErrorMethods {
  private UncaughtThrowErrorMethods() {}

  @Builtin("tag")
  public static @Nullable Object tag(RubyException self) {
    return self.detail("tag");
  }

  @Builtin("value")
  public static @Nullable Object value(RubyException self) {
    return self.detail("value");
  }
}
