package balas.ruby.core.exception;

import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** The file that could not be loaded. */
@CoreModule("LoadError")
public final class LoadErrorMethods {
  private LoadErrorMethods() {}

  @Builtin("path")
  public static @Nullable Object path(RubyException self) {
    return self.detail("path");
  }
}
