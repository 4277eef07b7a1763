package balas.ruby.core.exception;

import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What the finished iteration returned. */
@CoreModule("StopIteration")
public final class StopIterationMethods {
  private StopIterationMethods() {}

  @Builtin("result")
  public static @Nullable Object result(RubyException self) {
    return self.detail("result");
  }
}
