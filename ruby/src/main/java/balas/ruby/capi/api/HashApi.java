package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.hash.HashAccess;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import org.jspecify.annotations.Nullable;

/** Hashes and sets. */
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
    """)
final class HashApi {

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

  @Api("VALUE rb_ident_hash_new(void)")
  static Object byIdentity(Caller c) {
    return c.callCore(RubyHash.create(c.ctx), "compare_by_identity");
  }

  @Api(value = "VALUE rb_hash_ifnone(VALUE)", effect = Api.Effect.QUIET)
  static Object defaultOf(RubyHash hash) {
    return hash.defaultProc != null ? hash.defaultProc : hash.defaultValue;
  }
}
