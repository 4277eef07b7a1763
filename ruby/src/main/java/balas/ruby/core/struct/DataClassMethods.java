package balas.ruby.core.struct;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The class methods of each class that {@code Data.define} makes. */
@CoreModule(DataClassMethods.PATH)
public final class DataClassMethods {
  static final String PATH = "Data::Subclass";

  private DataClassMethods() {}

  @Builtin(
      value = {"new", "[]"},
      kind = Builtin.Kind.SINGLETON,
      intrinsic = Intrinsic.NEW_DATA)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    Members members = Members.of(ctx, self);
    Object[] values = arguments.values;
    RubyBasicObject data = members.allocate(ctx, self, values);
    RubyMethod initialize = Dispatch.find(ctx, data, Names.INITIALIZE);
    if (arguments.keywords) {
      if (values.length > 1) {
        throw ctx.errors.wrongArgumentCount(values.length, 0, 0);
      }
      initialize.call(ctx, data, block, arguments);
    } else if (values.length > members.size()) {
      throw ctx.errors.wrongArgumentCount(values.length, 0, members.size());
    } else if (values.length == members.size() && initialize instanceof BuiltinMethod) {
      members.setAll(data, values);
      data.freeze();
    } else {
      RubyHash keywords = RubyHash.create(ctx);
      for (int i = 0; i < values.length; i++) {
        keywords.put(ctx, members.names.get(i), values[i]);
      }
      initialize.call(
          ctx,
          data,
          block,
          values.length == 0 ? arguments : new Arguments(new Object[] {keywords}, true));
    }
    return data;
  }

  @Builtin(value = "members", kind = Builtin.Kind.SINGLETON)
  public static RubyArray members(Context ctx, RubyClass self) {
    return StructClassMethods.members(ctx, self);
  }
}
