package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;

/** The methods of Refinement. */
@CoreModule("Refinement")
public final class RefinementMethods {
  private RefinementMethods() {}

  @Builtin("target")
  public static Object target(Object self) {
    return self instanceof Refinement refinement ? refinement.target : NIL;
  }

  @Builtin(value = "import_methods", kind = Builtin.Kind.PRIVATE)
  public static Object importMethods(Context ctx, Refinement self, Object[] modules) {
    for (Object given : modules) {
      if (!(given instanceof RubyModule module) || given instanceof RubyClass) {
        throw ctx.errors.wrongType(given, "Module");
      } else if (module.ancestors().length > 1) {
        Warnings.warn(
            ctx,
            module + " has ancestors, but Refinement#import_methods doesn't import their methods");
      }
    }
    for (Object module : modules) {
      for (RubyMethod method : ((RubyModule) module).methods.all()) {
        if (!(method instanceof InterpretedMethod written) || written.source.core) {
          throw ctx.errors.argumentError(
              "Can't import method which is not defined with Ruby code: "
                  + module
                  + "#"
                  + method.name);
        }
        LexicalScope scope =
            new LexicalScope(written.scope.module, written.scope.parent, self.inside);
        Definitions.defineMethod(
            ctx,
            self,
            method.name,
            new InterpretedMethod(self, written.source, scope, self),
            method.visibility);
      }
    }
    return self;
  }
}
