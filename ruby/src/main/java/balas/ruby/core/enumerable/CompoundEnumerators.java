package balas.ruby.core.enumerable;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/** What Enumerator::Chain and Enumerator::Product, written in Ruby, do alike with their sources. */
public final class CompoundEnumerators {
  private static final RubySymbol SOURCES = RubySymbol.of("__sources");
  private static final RubySymbol REWIND = RubySymbol.of("rewind");

  private CompoundEnumerators() {}

  @Primitive("sources_of")
  public static Object sources(Context ctx, RubyEnumerator compound, RubyString kind) {
    if (compound.getField(SOURCES) instanceof RubyArray sources) {
      return sources;
    }
    throw ctx.errors.argumentError("uninitialized " + kind);
  }

  @Primitive("copy_sources")
  public static Object copy(Context ctx, RubyEnumerator compound, Object other) {
    if (compound != other) {
      RubyEnumerator original = EnumeratorMethods.checkCopy(ctx, compound, other);
      sources(
          ctx,
          original,
          RubyString.of(
              ctx, ctx.isA(other, ctx.core(CoreClass.ENUMERATOR_CHAIN)) ? "chain" : "product"));
      Fields.copy(original, compound);
    }
    return compound;
  }

  @Primitive("rewind_source")
  public static void rewind(Context ctx, Object source) {
    Dispatch.callIfDefined(ctx, source, REWIND);
  }

  @Primitive("inspect_sources")
  public static String inspect(Context ctx, RubyEnumerator compound) {
    Object sources = compound.getField(SOURCES);
    return EnumeratorMethods.describe(
        ctx, compound, sources == null ? null : () -> Values.inspect(ctx, sources).toString());
  }
}
