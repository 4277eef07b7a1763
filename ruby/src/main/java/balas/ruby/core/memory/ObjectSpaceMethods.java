package balas.ruby.core.memory;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.kernel.ObjectIds;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * The ObjectSpace module. The JVM cannot list its heap, so only modules and IOs can be enumerated.
 */
@CoreModule("ObjectSpace")
public final class ObjectSpaceMethods {
  private ObjectSpaceMethods() {}

  @Builtin(value = "each_object", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object eachObject(
      Context ctx, Object self, @Nullable RubyModule kind, @Nullable RubyProc block) {
    boolean streams = kind != null && kind.hasAncestor(ctx.core(CoreClass.IO));
    if (kind == null || !(streams || kind.hasAncestor(ctx.classes.module))) {
      throw ctx.errors.notImplemented(
          "ObjectSpace.each_object for anything but modules, classes and IOs");
    } else if (block == null) {
      return Enumerators.create(ctx, self, "each_object", new Object[] {kind}, null);
    }
    long count = 0;
    for (RubyBasicObject object :
        streams ? ctx.runtime.streams.toList() : ctx.runtime.modules.toList()) {
      if (ctx.isA(object, kind) && !isInternal(ctx, object)) {
        block.call(ctx, object);
        count++;
      }
    }
    return count;
  }

  /** Every class has a metaclass, which CRuby hides until that has one of its own. */
  private static boolean isInternal(Context ctx, RubyBasicObject object) {
    return object == ctx.classes.primitives
        || (object instanceof RubyClass type
            && type.attached instanceof RubyClass
            && type.metaClass().attached != type);
  }

  @Builtin(value = "define_finalizer", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object defineFinalizer(
      Context ctx,
      Object self,
      Object object,
      @Nullable Object callable,
      @Nullable RubyProc block) {
    Object action = callable != null ? callable : block;
    if (!(object instanceof RubyBasicObject target)) {
      throw ctx.errors.argumentError("cannot define finalizer for " + ctx.classOf(object));
    }
    target.checkFrozen(ctx);
    if (action == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    } else if (!Dispatch.respondsTo(ctx, action, Names.CALL, true)) {
      throw ctx.errors.argumentError(
          "wrong type argument " + ctx.classOf(action) + " (should be callable)");
    }
    if (action instanceof BlockProc proc
        ? proc.self == object
        : action instanceof BoundMethod && ctx.send(action, "receiver") == object) {
      Warnings.warn(ctx, "finalizer references object to be finalized");
    }
    return RubyArray.of(ctx, 0L, Finalizers.of(ctx).define(ctx, object, action));
  }

  @Builtin(value = "undefine_finalizer", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object undefineFinalizer(Context ctx, Object self, Object object) {
    if (Values.isFrozen(object)) {
      throw ctx.errors.frozenError(object);
    }
    Finalizers.of(ctx).undefine(ctx, object);
    return object;
  }

  @Builtin(value = "garbage_collect", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void garbageCollect(Context ctx, Object self, Keywords keywords) {
    keywords.allowOnly(ctx, "full_mark", "immediate_mark", "immediate_sweep");
    Collector.collect(ctx);
  }

  @Builtin(value = "count_objects", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void countObjects(Context ctx, Object self, @Nullable Object counts) {
    throw ctx.errors.notImplemented("ObjectSpace.count_objects");
  }

  @Builtin(value = "_id2ref", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object objectWithId(Context ctx, Object self, Object id) {
    Warnings.deprecated(ctx, "ObjectSpace._id2ref is deprecated and will be removed in Ruby 4.1");
    Object found = ObjectIds.find(ctx, Convert.toInteger(ctx, id));
    if (found == null) {
      throw ctx.errors.rangeError(Values.inspect(ctx, id) + " is not id value");
    }
    return found;
  }
}
