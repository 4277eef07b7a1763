package balas.ruby.core.hash;

import balas.ruby.core.array.Inspector;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** What Set, which is written in Ruby, stands on. A set keeps its members as the keys of a hash. */
public final class SetPrimitives {
  private static final RubySymbol MEMBERS = RubySymbol.of("__members");

  private SetPrimitives() {}

  static void define(Context ctx) {
    RubyClass set = ctx.runtime.defineClass("Set", ctx.classes.object, SetPrimitives::allocate);
    set.include(ctx.classes.enumerable);
    ctx.runtime.defineClass("Set::CoreSet", set, null);
    ctx.runtime.evaluator.runCoreFile(ctx, "core/set");
  }

  private static RubyBasicObject allocate(Context ctx, RubyClass type) {
    type.reserveSlots(1, 0);
    RubyBasicObject set = Allocator.PLAIN.allocate(ctx, type);
    set.setField(MEMBERS, RubyHash.create(ctx));
    return set;
  }

  /** Null unless the value is a Set. */
  @Primitive(value = "set_members", effect = Effect.READS)
  public static @Nullable RubyHash membersOf(Object value) {
    return value instanceof RubyObject object && object.getField(MEMBERS) instanceof RubyHash hash
        ? hash
        : null;
  }

  /** Says whether the element is new. */
  @Primitive("set_add")
  public static boolean add(Context ctx, RubyBasicObject set, RubyHash members, Object element) {
    set.checkFrozen(ctx);
    if (members.iterators > 0 && members.find(ctx, element) < 0) {
      throw ctx.errors.runtimeError("can't add a new item into set during iteration");
    }
    int before = members.size();
    members.put(ctx, element, true);
    return members.size() > before;
  }

  /** Raises {@code refusal} if the set is being iterated. */
  @Primitive("set_check_idle")
  public static void checkIdle(Context ctx, RubyBasicObject set, RubyHash members, Object refusal) {
    set.checkFrozen(ctx);
    if (members.iterators > 0) {
      throw ctx.errors.runtimeError(refusal + " during iteration");
    }
  }

  @Primitive("set_inspect")
  public static RubyString inspect(
      Context ctx, Object set, RubyHash members, RubyString opening, RubyString closing) {
    return Inspector.describe(
        ctx,
        set,
        opening + "..." + closing,
        out -> {
          out.text(opening.toString()).values(HashConversion.keys(ctx, members));
          out.text(closing.toString());
        });
  }
}
