package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.hash.HashAccess;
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
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hashes, sets and structs. */
@Forwards(
    """
    VALUE rb_hash_clear(VALUE) = clear
    VALUE rb_hash_delete(VALUE, VALUE) = delete
    VALUE rb_hash_fetch(VALUE, VALUE) = fetch
    VALUE rb_hash_size(VALUE) = size
    VALUE rb_hash_keys(VALUE) = keys
    VALUE rb_hash_values(VALUE) = values
    VALUE rb_set_new(void) = Set.new
    VALUE rb_set_clear(VALUE) = clear
    bool rb_set_lookup(VALUE, VALUE) = include?
    bool rb_set_add(VALUE, VALUE) = add?
    bool rb_set_delete(VALUE, VALUE) = delete?
    size_t rb_set_size(VALUE) = size
    VALUE rb_struct_aset(VALUE, VALUE, VALUE) = []=
    VALUE rb_struct_getmember(VALUE, ID) = []
    """)
final class HashApi {
  private static final RubySymbol AT = RubySymbol.of("[]");

  private HashApi() {}

  @Api(
      value = {"VALUE rb_hash_new(void)", "VALUE rb_hash_new_capa(long)"},
      effect = Api.Effect.FRESH)
  static RubyHash create(Context ctx, long capacity) {
    if (capacity < 0) {
      throw ctx.errors.runtimeError("st_table too big");
    }
    return RubyHash.create(ctx);
  }

  @Api("VALUE rb_hash_dup(VALUE)")
  static RubyHash copy(Caller c, Object original) {
    RubyHash hash = Convert.toHash(c.ctx, original);
    RubyHash copy = new RubyHash(hash.realClass().bareShape);
    copy.copyEntriesFrom(hash);
    copy.defaultValue = hash.defaultValue;
    copy.defaultProc = hash.defaultProc;
    return copy;
  }

  @Api("VALUE rb_check_hash_type(VALUE)")
  static @Nullable RubyHash tryConvert(Context ctx, Object object) {
    return Convert.tryHash(ctx, object);
  }

  @Api(value = "size_t rb_hash_size_num(VALUE)", effect = Api.Effect.QUIET)
  static int size(RubyHash hash) {
    return hash.size();
  }

  @Api("VALUE rb_hash_aref(VALUE, VALUE)")
  static Object get(Caller c, RubyHash hash, long key) {
    return HashAccess.read(c.ctx, hash, c.result(key));
  }

  @Api({"VALUE rb_hash_lookup2(VALUE, VALUE, VALUE)"})
  static long getOr(Caller c, RubyHash hash, long key, long absent) {
    Object value = hash.get(c.ctx, c.result(key));
    return value == null ? absent : c.value(value);
  }

  @Api("VALUE rb_hash_lookup(VALUE, VALUE)")
  static long getOrNil(Caller c, RubyHash hash, long key) {
    return getOr(c, hash, key, Shared.NIL);
  }

  @Api("VALUE rb_hash_aset(VALUE, VALUE, VALUE)")
  static long put(Caller c, long hash, long key, long value) {
    HashAccess.write(
        c.ctx, c.as(hash, RubyHash.class), c.element(hash, key), c.element(hash, value));
    return value;
  }

  @Api("void rb_hash_bulk_insert(long, const VALUE *, VALUE)")
  static void putAll(Caller c, long count, long pairs, long hash) {
    for (long i = 0; i + 1 < count; i += 2) {
      put(c, hash, Memory.word(pairs + Long.BYTES * i), Memory.word(pairs + Long.BYTES * (i + 1)));
    }
  }

  @Api("VALUE rb_hash_set_ifnone(VALUE, VALUE)")
  static RubyHash setDefault(RubyHash hash, Object value) {
    hash.defaultValue = value;
    hash.defaultProc = null;
    return hash;
  }

  @Api("VALUE rb_hash_delete_if(VALUE)")
  static Object deleteIf(Caller c, RubyHash hash) {
    return c.callCoreWithBlock(hash, "delete_if", c.current().activation.block());
  }

  @Api("void rb_hash_foreach(VALUE, balas_function, VALUE)")
  static void each(Caller c, RubyHash hash, long function, long data) {
    hash.iterators++;
    try {
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        Object key = hash.keyAt(entry);
        int verdict = (int) c.call(function, c.value(key), c.value(hash.valueAt(entry)), data);
        if (verdict == Shared.STOP) {
          return;
        } else if (verdict == Shared.DELETE) {
          hash.remove(c.ctx, key);
        }
      }
    } finally {
      hash.iterators--;
    }
  }

  @Api("VALUE rb_set_new_capa(size_t)")
  static Object set(Caller c, long unusedCapacity) {
    return c.callCore(c.coreModule("Set"), "new");
  }

  @Api("void rb_set_foreach(VALUE, balas_function, VALUE)")
  static void eachMember(Caller c, Object set, long function, long data) {
    for (Object member : ((RubyArray) c.callCore(set, "to_a")).toArray()) {
      int verdict = (int) c.callBack(function, c.value(member), data);
      if (verdict == Shared.STOP) {
        return;
      } else if (verdict == Shared.DELETE) {
        c.callCore(set, "delete", member);
      }
    }
  }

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

  @Api("VALUE rb_ident_hash_new(void)")
  static Object byIdentity(Caller c) {
    return c.callCore(RubyHash.create(c.ctx), "compare_by_identity");
  }

  @Api(value = "VALUE rb_hash_ifnone(VALUE)", effect = Api.Effect.QUIET)
  static Object defaultOf(RubyHash hash) {
    return hash.defaultProc != null ? hash.defaultProc : hash.defaultValue;
  }
}
