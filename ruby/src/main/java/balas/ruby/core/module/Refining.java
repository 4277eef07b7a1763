package balas.ruby.core.module;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.ActiveRefinements;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes refinements, and puts them to use. */
@CoreModule("Module")
public final class Refining {
  private Refining() {}

  @Builtin(value = "refine", kind = Builtin.Kind.PRIVATE)
  public static Object refine(
      Context ctx, RubyModule self, Object target, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("no block given");
    }
    if (!(block instanceof BlockProc literal) || literal.passedOn) {
      throw ctx.errors.argumentError("can't pass a Proc as a block to Module#refine");
    }
    if (!(target instanceof RubyModule refined)) {
      throw ctx.errors.wrongType(target, "Class or Module");
    }
    Body written = literal.body;
    Refinement refinement = refinementOf(ctx, self, refined, written.scope);
    LexicalScope scope =
        new LexicalScope(
            refinement,
            written.scope,
            new ActiveRefinements(self.refinements, written.scope.refinements));
    Body body =
        new Body(ctx.runtime, written.code, scope, refinement, written.method, written.outer);
    Modules.exec(
        ctx,
        refinement,
        Arguments.NONE,
        new BlockProc(literal.shape, body, literal.outer, refinement, false));
    return refinement;
  }

  private static Refinement refinementOf(
      Context ctx, RubyModule namespace, RubyModule target, LexicalScope scope) {
    for (Refinement known : namespace.refinements) {
      if (known.target == target) {
        return known;
      }
    }
    Refinement created =
        new Refinement(
            ctx.core(CoreClass.REFINEMENT).bareShape, target, namespace, scope.refinements);
    namespace.refinements.add(created);
    return created;
  }

  @Builtin("refinements")
  public static Object refinements(Context ctx, RubyModule self) {
    return RubyArray.copyOf(ctx, self.refinements);
  }

  @Builtin(value = "using", kind = Builtin.Kind.PRIVATE)
  public static Object using(Context ctx, RubyModule self, Object module, Frame caller) {
    if (caller.body.code.kind == Code.Kind.METHOD) {
      throw ctx.errors.runtimeError("Module#using is not permitted in methods");
    } else if (caller.self() != self) {
      throw ctx.errors.runtimeError("Module#using is not called on self");
    } else if (caller.proc != null && caller.proc.definitionScope() == null) {
      throw ctx.errors.runtimeError("Module#using is not permitted in blocks");
    }
    activate(ctx, module, caller);
    return self;
  }

  /** Puts the module's refinements to use in the rest of the caller's body. */
  public static void activate(Context ctx, Object module, Frame caller) {
    if (!(module instanceof RubyModule namespace) || module instanceof RubyClass) {
      throw ctx.errors.wrongType(module, "Module");
    } else if (module instanceof Refinement) {
      throw ctx.errors.argumentError("refinement module is not allowed");
    }
    List<Refinement> added = new ArrayList<>();
    for (RubyModule ancestor : List.of(namespace.ancestors()).reversed()) {
      added.addAll(ancestor.refinements);
    }
    added.removeAll(activeIn(caller));
    caller.body.use(added);
  }

  @Builtin(value = "used_refinements", kind = Builtin.Kind.SINGLETON)
  public static Object usedRefinements(Context ctx, Object self, Frame caller) {
    return RubyArray.copyOf(ctx, activeIn(caller));
  }

  @Builtin(value = "used_modules", kind = Builtin.Kind.SINGLETON)
  public static Object usedModules(Context ctx, Object self, Frame caller) {
    Set<RubyModule> namespaces = new LinkedHashSet<>();
    for (Refinement refinement : activeIn(caller)) {
      namespaces.add(refinement.namespace);
    }
    return RubyArray.copyOf(ctx, namespaces);
  }

  private static List<Refinement> activeIn(Frame frame) {
    ActiveRefinements active = frame.body.scope.refinements;
    return active == null ? List.of() : active.all();
  }
}
