package balas.ruby.core.common;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.List;

/** Copies modules, classes and singleton classes. */
public final class ModuleCopying {
  private ModuleCopying() {}

  /** An anonymous module with the same ancestors, methods, constants and singleton methods. */
  public static RubyModule copy(Context ctx, RubyModule original) {
    RubyModule copy;
    if (original instanceof RubyClass type) {
      RubyClass superclass = type.superclass();
      if (superclass == null) {
        throw ctx.errors.typeError("can't copy the root class");
      } else if (type.isSingleton()) {
        throw ctx.errors.typeError("can't copy singleton class");
      }
      RubyClass created = RubyClass.create(superclass);
      created.allocator = type.allocator;
      copy = created;
    } else {
      copy = new RubyModule(original.realClass().bareShape, ctx.runtime);
    }
    copyContents(original, copy);
    copySingleton(original, copy);
    return copy;
  }

  /** Gives {@code copy} a singleton class like the original's, if that has one. */
  public static void copySingleton(RubyBasicObject original, RubyBasicObject copy) {
    RubyClass singleton = original.metaClass();
    if (singleton.attached == original) {
      RubyClass created = RubyClass.singletonOf(copy);
      copyContents(singleton, created);
      Fields.copy(singleton, created);
      if (singleton.metaClass().attached == singleton
          && !singleton.metaClass().methods.all().isEmpty()) {
        copySingleton(singleton, created);
      }
    }
  }

  private static void copyContents(RubyModule original, RubyModule copy) {
    List<RubyModule> chain = original.ownAncestors();
    int origin = chain.indexOf(original);
    for (RubyModule included : chain.subList(origin + 1, chain.size()).reversed()) {
      copy.include(included);
    }
    for (RubyModule prepended : chain.subList(0, origin).reversed()) {
      copy.prepend(prepended);
    }
    for (RubyMethod method : original.methods.all()) {
      RubyMethod moved = method.aliasedIn(copy, method.name, method.visibility);
      if (moved.definer == original) {
        moved.definer = copy;
      }
      if (moved instanceof InterpretedMethod written) {
        written.moveScope(original, copy);
      }
      copy.methods.put(moved);
    }
    copy.constants.copyFrom(original.constants);
    ClassVariables.copy(original, copy);
  }
}
