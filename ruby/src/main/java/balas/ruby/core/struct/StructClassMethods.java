package balas.ruby.core.struct;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The class methods of each class that {@code Struct.new} makes. */
@CoreModule(StructClassMethods.PATH)
public final class StructClassMethods {
  static final String PATH = "Struct::Subclass";

  private StructClassMethods() {}

  @Builtin(
      value = {"new", "[]"},
      kind = Builtin.Kind.SINGLETON,
      intrinsic = Intrinsic.NEW_STRUCT)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    RubyBasicObject struct = Members.of(ctx, self).allocate(ctx, self, arguments.values);
    ctx.send(struct, Names.INITIALIZE, arguments, block);
    return struct;
  }

  @Builtin(value = "members", kind = Builtin.Kind.SINGLETON)
  public static RubyArray members(Context ctx, RubyClass self) {
    return RubyArray.copyOf(ctx, Members.of(ctx, self).names);
  }

  @Builtin(value = "keyword_init?", kind = Builtin.Kind.SINGLETON)
  public static Object isKeywordInit(Context ctx, RubyClass self) {
    return Members.of(ctx, self).keywordInit;
  }

  @Builtin(value = "inspect", kind = Builtin.Kind.SINGLETON)
  public static String inspect(Context ctx, RubyClass self) {
    return self + (Values.isTruthy(isKeywordInit(ctx, self)) ? "(keyword_init: true)" : "");
  }
}
