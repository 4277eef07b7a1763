package balas.ruby.core.module;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of Class, other than making instances. */
@CoreModule("Class")
public final class Classes {
  private Classes() {}

  /** A class cannot exist without its superclass, so it is made whole here, not allocated. */
  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, @Nullable Object superclass, @Nullable RubyProc block) {
    if (self.isSingleton()) {
      throw ctx.errors.typeError("can't create instance of singleton class");
    }
    Object parent = superclass == null ? ctx.classes.object : superclass;
    RubyClass created = Definitions.subclass(ctx, parent);
    ctx.send(parent, Names.INHERITED, created);
    Modules.initialize(ctx, created, block);
    return created;
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static Object initialize(Context ctx, RubyClass self, Object[] arguments) {
    throw ctx.errors.typeError("already initialized class");
  }

  /** A hook for programs to override. */
  @Builtin(value = "inherited", kind = Builtin.Kind.PRIVATE)
  public static void inherited(Object self, Object subclass) {}

  @Builtin(value = "superclass", effect = Effect.READS)
  public static @Nullable Object superclass(RubyClass self) {
    return self.superclass();
  }

  @Builtin("subclasses")
  public static Object subclasses(Context ctx, RubyClass self) {
    RubyArray subclasses = RubyArray.create(ctx);
    for (RubyModule dependent : self.dependents().reversed()) {
      if (dependent instanceof RubyClass type && !type.isSingleton()) {
        subclasses.add(type);
      }
    }
    return subclasses;
  }

  @Builtin("attached_object")
  public static Object attachedObject(Context ctx, RubyClass self) {
    if (self.attached == null) {
      throw ctx.errors.typeError("'" + self + "' is not a singleton class");
    }
    return self.attached;
  }
}
