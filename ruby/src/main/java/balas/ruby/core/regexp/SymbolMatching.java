package balas.ruby.core.regexp;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of Symbol that may take a regexp. They act on its name. */
@CoreModule("Symbol")
public final class SymbolMatching {
  private SymbolMatching() {}

  @Builtin("=~")
  public static Object matchIndex(
      Context ctx, RubySymbol self, Object pattern, SpecialVariables specials) {
    return StringMatching.matchIndex(ctx, RubyString.of(ctx, self), pattern, specials);
  }

  @Builtin("match")
  public static Object match(
      Context ctx,
      RubySymbol self,
      Object pattern,
      @Nullable Object index,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    return StringMatching.match(ctx, RubyString.of(ctx, self), pattern, index, specials, block);
  }

  @Builtin("match?")
  public static boolean matches(
      Context ctx, RubySymbol self, Object pattern, @Nullable Object index) {
    return StringMatching.matches(ctx, RubyString.of(ctx, self), pattern, index);
  }

  @Builtin("start_with?")
  public static boolean startsWith(
      Context ctx, RubySymbol self, Object[] prefixes, SpecialVariables specials) {
    return StringMatching.startsWith(ctx, RubyString.of(ctx, self), prefixes, specials);
  }

  @Builtin({"[]", "slice"})
  public static Object get(
      Context ctx, RubySymbol self, Object key, @Nullable Object extra, SpecialVariables specials) {
    return StringSubscripts.get(ctx, RubyString.of(ctx, self), key, extra, specials);
  }
}
