package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.capi.bridge.Types;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What any object can be asked, and conversions. */
@Forwards(
    """
    VALUE rb_obj_init_copy(VALUE, VALUE) = initialize_copy
    VALUE rb_sym_all_symbols(void) = Symbol.all_symbols
    VALUE rb_obj_dup(VALUE) = dup
    VALUE rb_obj_clone(VALUE) = clone
    VALUE rb_obj_id(VALUE) = __id__
    VALUE rb_memory_id(VALUE) = __id__
    VALUE rb_obj_method(VALUE, VALUE) = method
    VALUE rb_obj_instance_variables(VALUE) = instance_variables
    VALUE rb_obj_remove_instance_variable(VALUE, VALUE) = remove_instance_variable
    VALUE rb_String(VALUE) = Kernel.String
    VALUE rb_Array(VALUE) = Kernel.Array
    VALUE rb_Hash(VALUE) = Kernel.Hash
    VALUE rb_marshal_load(VALUE) = Marshal.load
    VALUE rb_require(const char *) = send Kernel.require
    VALUE rb_require_string(VALUE) = send Kernel.require
    VALUE rb_f_require(VALUE, VALUE) = require
    VALUE rb_f_global_variables(void) = Kernel.global_variables
    void rb_p(VALUE) = Kernel.p
    """)
final class ObjectApi {
  private ObjectApi() {}

  @Api(value = "void balas_describe(VALUE)", effect = Api.Effect.QUIET)
  static void describe(Caller c, long value) {
    c.describe(value);
  }

  @Api(value = "VALUE rb_class_of(VALUE)", effect = Api.Effect.QUIET)
  static RubyClass metaClass(Caller c, long value) {
    return c.ctx.metaClassOf(c.result(value));
  }

  @Api(value = "VALUE rb_obj_class(VALUE)", effect = Api.Effect.QUIET)
  static RubyClass realClass(Caller c, long value) {
    return c.ctx.classOf(c.result(value));
  }

  @Api(value = "const char *rb_obj_classname(VALUE)", effect = Api.Effect.QUIET)
  static String className(Caller c, long value) {
    return realClass(c, value).displayName();
  }

  @Api(value = "VALUE rb_obj_is_kind_of(VALUE, VALUE)", effect = Api.Effect.QUIET)
  static boolean isKindOf(Caller c, long value, Object module) {
    return c.ctx.isA(c.result(value), module(c.ctx, module));
  }

  @Api(value = "VALUE rb_obj_is_instance_of(VALUE, VALUE)", effect = Api.Effect.QUIET)
  static boolean isInstanceOf(Caller c, long value, Object module) {
    return realClass(c, value) == module(c.ctx, module);
  }

  static RubyModule module(Context ctx, Object object) {
    if (object instanceof RubyModule module) {
      return module;
    }
    throw ctx.errors.typeError("class or module required");
  }

  @Api(value = "VALUE rb_obj_is_proc(VALUE)", effect = Api.Effect.QUIET)
  static boolean isProc(Object object) {
    return object instanceof RubyProc;
  }

  @Api(value = "VALUE rb_obj_is_method(VALUE)", effect = Api.Effect.QUIET)
  static boolean isMethod(Object object) {
    return object instanceof BoundMethod;
  }

  @Api("noreturn rb_unexpected_type(VALUE, int)")
  static void unexpectedType(Context ctx, Object object, int type) {
    throw ctx.errors.wrongType(object, Types.nameOf(type));
  }

  @Api("noreturn balas_wrong_type(VALUE, const char *, const char *)")
  static void wrongType(Context ctx, Object object, @Nullable String actual, String expected) {
    throw actual == null
        ? ctx.errors.wrongType(object, expected)
        : ctx.errors.typeError("wrong argument type " + actual + " (expected " + expected + ")");
  }

  @Api(value = "VALUE balas_freeze(VALUE)", effect = Api.Effect.QUIET)
  static long freeze(Caller c, long value) {
    if (c.result(value) instanceof RubyBasicObject object) {
      object.freeze();
    }
    return c.describe(value);
  }

  @Api({"void rb_check_frozen(VALUE)", "void rb_ary_modify(VALUE)", "void rb_str_modify(VALUE)"})
  static void checkFrozen(Caller c, long value) {
    Object object = c.result(value);
    if (!(object instanceof RubyBasicObject mutable)) {
      throw c.ctx.errors.frozenError(object);
    }
    mutable.checkFrozen(c.ctx);
  }

  /** There is no ObjectSpace to hide an object from. */
  @Api(
      value = {"VALUE rb_obj_hide(VALUE)", "VALUE rb_obj_reveal(VALUE, VALUE)"},
      effect = Api.Effect.QUIET)
  static long same(long value, long unusedClass) {
    return value;
  }

  @Api({"VALUE rb_ractor_make_shareable(VALUE)"})
  static Object makeShareable(Context ctx, Object root) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof RubyBasicObject object
          && !(object instanceof RubyModule)
          && seen.add(object)) {
        ctx.send(object, "freeze");
        waiting.addAll(Fields.all(object).values());
        if (object instanceof RubyArray array) {
          waiting.addAll(Arrays.asList(array.toArray()));
        } else if (object instanceof RubyHash hash) {
          for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
            waiting.addAll(List.of(hash.keyAt(entry), hash.valueAt(entry)));
          }
        }
      }
    }
    return root;
  }

  @Api("VALUE rb_equal(VALUE, VALUE)")
  static boolean isEqual(Context ctx, Object one, Object other) {
    return Values.isIdentical(one, other) || Values.isEqual(ctx, one, other);
  }

  @Api("int rb_eql(VALUE, VALUE)")
  static boolean isEql(Context ctx, Object one, Object other) {
    return Values.isEql(ctx, one, other);
  }

  @Api("VALUE rb_hash(VALUE)")
  static Object hash(Context ctx, Object object) {
    long code = ((Number) Convert.toInteger(ctx, ctx.send(object, "hash"))).longValue();
    return code << 1 >> 1;
  }

  @Api("VALUE rb_inspect(VALUE)")
  static RubyString inspect(Context ctx, Object object) {
    return Values.inspect(ctx, object);
  }

  @Api("VALUE rb_obj_as_string(VALUE)")
  static RubyString asString(Context ctx, Object object) {
    return Values.asString(ctx, object);
  }

  @Api("VALUE rb_any_to_s(VALUE)")
  static RubyString defaultText(Context ctx, Object object) {
    return RubyString.of(ctx, Values.defaultToString(ctx, object));
  }

  @Api("VALUE rb_marshal_dump(VALUE, VALUE)")
  static Object dump(Caller c, Object object, Object port) {
    Object[] arguments = port == NIL ? new Object[] {object} : new Object[] {object, port};
    return c.callCore(c.coreModule("Marshal"), "dump", arguments);
  }

  @Api("int rb_respond_to(VALUE, ID)")
  static boolean respondsPublicly(Context ctx, Object object, RubySymbol name) {
    return Dispatch.respondsTo(ctx, object, name, false);
  }

  @Api("int rb_obj_respond_to(VALUE, ID, int)")
  static boolean responds(Context ctx, Object object, RubySymbol name, boolean privately) {
    return Dispatch.respondsTo(ctx, object, name, privately);
  }

  @Api("int rb_obj_method_arity(VALUE, ID)")
  static int arity(Context ctx, Object object, RubySymbol name) {
    return ModuleApi.arity(ctx.metaClassOf(object), name);
  }

  @Api("VALUE rb_convert_type(VALUE, int, const char *, const char *)")
  static Object convert(Context ctx, Object object, int type, String typeName, RubySymbol method) {
    if (Types.ofAny(object) == type) {
      return object;
    }
    Object converted = Dispatch.callIfDefined(ctx, object, method);
    if (converted == null) {
      boolean implicit = method.name.matches("to_(int|ary|str|sym|hash|proc|io)");
      throw ctx.errors.typeError(
          (implicit ? "no implicit conversion of " : "can't convert ")
              + Values.typeName(ctx, object)
              + " into "
              + typeName);
    } else if (Types.ofAny(converted) != type) {
      throw Convert.badConversion(ctx, object, typeName, method, converted);
    }
    return converted;
  }

  @Api("VALUE rb_check_convert_type(VALUE, int, const char *, const char *)")
  static Object tryConvert(
      Context ctx, Object object, int type, String typeName, RubySymbol method) {
    if (Types.ofAny(object) == type && type != Shared.T_DATA) {
      return object;
    }
    Object converted = Values.orNil(Dispatch.callIfDefined(ctx, object, method));
    if (converted != NIL && Types.ofAny(converted) != type) {
      throw Convert.badConversion(ctx, object, typeName, method, converted);
    }
    return converted;
  }

  @Api("VALUE rb_obj_alloc(VALUE)")
  static Object allocate(Context ctx, RubyClass type) {
    return type.allocate(ctx, Context.NO_ARGUMENTS);
  }

  @Api({
    "void rb_obj_call_init(VALUE, int, const VALUE *)",
    "void rb_obj_call_init_kw(VALUE, int, const VALUE *, int)"
  })
  static void initialize(Caller c, Object object, Object[] values, boolean keywords) {
    CallApi.passingBlock(c, object, Names.INITIALIZE, values, keywords);
  }

  @Api({
    "VALUE rb_class_new_instance(int, const VALUE *, VALUE)",
    "VALUE rb_class_new_instance_kw(int, const VALUE *, VALUE, int)"
  })
  static Object instantiate(Caller c, Object[] values, RubyClass type, boolean keywords) {
    Object object = type.allocate(c.ctx, values);
    initialize(c, object, values, keywords);
    return object;
  }

  @Api("VALUE rb_class_new_instance_pass_kw(int, const VALUE *, VALUE)")
  static Object instantiateAsCalled(Caller c, Object[] values, RubyClass type) {
    return instantiate(c, values, type, CallApi.hasKeywords(c));
  }

  @Api("void rb_load(VALUE, int)")
  static void load(Caller c, Object path, boolean wrapped) {
    c.callCore(c.ctx.classes.kernel, "load", path, wrapped);
  }
}
