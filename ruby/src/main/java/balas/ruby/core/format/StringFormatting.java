package balas.ruby.core.format;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/** {@code String#%}. */
@CoreModule("String")
public final class StringFormatting {
  private StringFormatting() {}

  @Builtin("%")
  public static RubyString format(Context ctx, RubyString self, Object argument) {
    RubyArray list = Convert.tryAry(ctx, argument);
    return Sprintf.format(ctx, self, list == null ? new Object[] {argument} : list.toArray());
  }
}
