package balas.ruby.core.exception;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a NameError knows. */
@CoreModule("NameError")
public final class NameErrorMethods {
  private NameErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyException self,
      @Nullable Object message,
      @Nullable Object name,
      Keywords options) {
    ExceptionMethods.initializeWith(ctx, self, message, options, "receiver");
    self.setDetail("name", Values.orNil(name));
  }

  @Builtin("name")
  public static @Nullable Object name(RubyException self) {
    return self.detail("name");
  }

  /** Those in scope where it was raised, among which did_you_mean seeks a likely one. */
  @Builtin("local_variables")
  public static RubyArray localVariables(Context ctx, RubyException self) {
    Set<RubySymbol> names = new LinkedHashSet<>();
    if (self.backtrace != null && !self.backtrace.locations().isEmpty()) {
      for (Body body = self.backtrace.locations().getFirst().body();
          body != null;
          body = body.outer) {
        RubyBinding.addVisibleLocals(body.code, names);
      }
    }
    return RubyArray.of(ctx, names.toArray());
  }

  @Builtin("receiver")
  public static Object receiver(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "receiver");
  }
}
