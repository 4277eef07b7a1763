package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.struct.Members;
import balas.ruby.core.struct.StructMethods;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Struct and Data. */
@Forwards(
    """
    VALUE rb_struct_aset(VALUE, VALUE, VALUE) = []=
    VALUE rb_struct_getmember(VALUE, ID) = []
    """)
final class StructApi {
  private static final RubySymbol AT = RubySymbol.of("[]");

  private StructApi() {}

  /** With a name and no outer module, the class goes under Struct. */
  @Api("VALUE balas_define_struct(VALUE, const char *, VALUE)")
  static long defineStruct(Caller c, Object outer, @Nullable String name, RubyArray members) {
    Context ctx = c.ctx;
    RubyClass struct = ctx.core(CoreClass.STRUCT);
    members.addFirst(name == null || outer != NIL ? NIL : RubyString.of(ctx, name));
    Object type = c.callCore(struct, "new", members.toArray());
    if (name != null && outer instanceof RubyModule module) {
      if (ModuleApi.ownsConstant(ctx, module, RubySymbol.of(name))) {
        return ModuleApi.defineClass(c, module, RubySymbol.of(name), struct);
      }
      ModuleApi.setConstant(ctx, module, RubySymbol.of(name), type);
    }
    return name == null ? c.value(type) : c.pin(c.value(type));
  }

  @Api("VALUE balas_define_data(VALUE, VALUE)")
  static Object defineData(Caller c, long superclass, RubyArray members) {
    RubyClass data = c.ctx.core(CoreClass.DATA);
    RubyClass parent = superclass == Shared.FALSE ? data : c.as(superclass, RubyClass.class);
    return c.invoke(
        c.coreMethod(data, RubySymbol.of("define")), parent, null, Arguments.of(members.toArray()));
  }

  private static Members members(Context ctx, RubyClass type) {
    Members members = Members.find(type);
    if (members == null) {
      throw ctx.errors.typeError("uninitialized struct");
    }
    return members;
  }

  /** To C a Range is a struct too. */
  @Api("VALUE rb_struct_s_members(VALUE)")
  static RubyArray names(Context ctx, RubyClass type) {
    return type.hasAncestor(ctx.classes.range)
        ? RubyArray.of(ctx, RubySymbol.of("begin"), RubySymbol.of("end"), RubySymbol.of("excl"))
        : RubyArray.copyOf(ctx, members(ctx, type).names);
  }

  @Api("VALUE rb_struct_aref(VALUE, VALUE)")
  static Object member(Caller c, RubyBasicObject struct, Object key) {
    if (struct instanceof RubyRange range) {
      return RubyArray.of(c.ctx, range.begin, range.end, range.exclusive)
          .at(Convert.toLong(c.ctx, key));
    }
    return c.invoke(
        Objects.requireNonNull(c.ctx.core(CoreClass.STRUCT).methods.builtin(AT)),
        struct,
        null,
        Arguments.of(key));
  }

  @Api("VALUE rb_struct_members(VALUE)")
  static RubyArray namesOf(Context ctx, RubyBasicObject struct) {
    return names(ctx, struct.realClass());
  }

  @Api("VALUE rb_struct_size(VALUE)")
  static Object memberCount(Context ctx, RubyBasicObject struct) {
    return (long) namesOf(ctx, struct).size;
  }

  @Api("VALUE rb_struct_initialize(VALUE, VALUE)")
  static Object initialize(Context ctx, RubyBasicObject struct, RubyArray values) {
    StructMethods.initialize(ctx, struct, Arguments.of(values.toArray()));
    if (ctx.isA(struct, ctx.core(CoreClass.DATA))) {
      struct.freeze();
    }
    return NIL;
  }
}
