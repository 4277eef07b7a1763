package balas.ruby.core.enumerable;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;

/** {@code Enumerable#lazy}. */
@CoreModule("Enumerable")
public final class EnumerableLazy {
  private EnumerableLazy() {}

  @Builtin("lazy")
  public static Object lazy(Context ctx, Object self) {
    LazyEnumerator lazy = LazyEnumerator.create(ctx);
    lazy.shown = new RubyEnumerator.Call(self, LazyEnumerator.LAZY, Arguments.NONE);
    return lazy.aim(self, Names.EACH, Arguments.NONE, Enumerators.sizeOf(self));
  }
}
