package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Callback;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.Objects;

/** Allocators, wrapped structures and the collector. */
@Forwards(
    """
    void rb_gc(void) = GC.start
    VALUE rb_gc_start(void) = GC.start
    VALUE rb_gc_enable(void) = GC.enable
    VALUE rb_gc_disable(void) = GC.disable
    size_t rb_gc_count(void) = GC.count
    size_t rb_gc_stat(VALUE) = GC.stat
    VALUE rb_gc_latest_gc_info(VALUE) = GC.latest_gc_info
    VALUE rb_define_finalizer(VALUE, VALUE) = ObjectSpace.define_finalizer
    VALUE rb_undefine_finalizer(VALUE) = ObjectSpace.undefine_finalizer
    """)
final class MemoryApi {
  private record NativeAllocator(Callback callback) implements Allocator {
    @Override
    public RubyBasicObject allocate(Context ctx, RubyClass type) {
      Object made = callback.enter(ctx, c -> c.result(c.call(callback.function, c.value(type))));
      if (made instanceof RubyBasicObject object && object.realClass() == type) {
        return object;
      }
      throw ctx.errors.typeError("wrong instance allocation");
    }
  }

  private MemoryApi() {}

  @Api("void rb_define_alloc_func(VALUE, rb_alloc_func_t)")
  static void defineAllocator(Caller c, RubyClass type, long function) {
    setAllocator(type, new NativeAllocator(new Callback(c, function, 0)));
  }

  @Api("void rb_undef_alloc_func(VALUE)")
  static void removeAllocator(RubyClass type) {
    setAllocator(type, Allocator.NONE);
  }

  private static void setAllocator(RubyClass type, Allocator allocator) {
    Allocator inherited = type.allocator;
    for (RubyModule descendant : type.withDescendants()) {
      if (descendant instanceof RubyClass heir && heir.allocator == inherited) {
        heir.allocator = allocator;
        heir.stableLayout().invalidate();
      }
    }
  }

  /** Null if the class has none. {@code rb_get_alloc_func} puts a C function in place of core's. */
  @Api("rb_alloc_func_t balas_allocator(VALUE, rb_alloc_func_t)")
  static long allocator(RubyClass type, long ofCore) {
    return type.allocator instanceof NativeAllocator(Callback callback)
        ? callback.function
        : type.allocator == Allocator.NONE ? 0 : ofCore;
  }

  @Api("VALUE balas_allocate_as_core(VALUE)")
  static Object allocateAsCore(Context ctx, RubyClass type) {
    RubyClass ancestor = type;
    while (ancestor.allocator instanceof NativeAllocator) {
      ancestor = Objects.requireNonNull(ancestor.superclass());
    }
    return ancestor.allocator.allocate(ctx, type);
  }

  @Api(value = "void balas_add_spare_slots(void)", effect = Api.Effect.QUIET)
  static void addSpareSlots(Caller c) {
    c.bridge.drafts.addSpareSlots();
  }

  @Api("VALUE balas_wrap(VALUE, VALUE, VALUE, void *)")
  static long wrap(Caller c, long klass, long first, long second, long data) {
    RubyClass type = klass == 0 ? c.ctx.classes.object : c.as(klass, RubyClass.class);
    if (type.allocator == Allocator.PLAIN && type != c.ctx.classes.object) {
      removeAllocator(type);
      Warnings.warn(c.ctx, "undefining the allocator of T_DATA class " + type.displayName());
    }
    return c.wrap(type, first, second, data);
  }

  @Api(
      value = {"void rb_gc_register_address(VALUE *)", "void rb_global_variable(VALUE *)"},
      effect = Api.Effect.QUIET)
  static void register(Caller c, long address) {
    c.bridge.sweeper.register(address);
  }

  @Api(value = "void rb_gc_unregister_address(VALUE *)", effect = Api.Effect.QUIET)
  static void unregister(Caller c, long address) {
    c.bridge.sweeper.unregister(address);
  }

  @Api(value = "void rb_gc_register_mark_object(VALUE)", effect = Api.Effect.QUIET)
  static void pin(Caller c, long value) {
    c.pin(value);
  }
}
