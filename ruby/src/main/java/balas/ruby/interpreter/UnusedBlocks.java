package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyModule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** Warns, once for each method, of a block that it was given and cannot use. */
final class UnusedBlocks {
  private final Set<LazyCode> settled = Collections.newSetFromMap(new WeakHashMap<>());

  /** Call when a site first calls that target. */
  static void check(Context ctx, CallSite site, RubyMethod target, Object block) {
    boolean strict = ctx.runtime.warningCategories.getOrDefault("strict_unused_block", false);
    if ((strict || Values.isTruthy(ctx.runtime.verbose))
        && target instanceof InterpretedMethod method
        && block != NIL
        && ctx.runtime
            .service(UnusedBlocks.class, _ -> new UnusedBlocks())
            .settled
            .add(method.source)
        && !mayUseBlock(method)
        && (strict
            || !(hasNamesakeUsingBlock(ctx, site.info.name())
                || hasAlternative(ctx, method.source)))) {
      Warnings.warn(
          ctx,
          "the block passed to '"
              + method.label()
              + "' defined at "
              + method.location()
              + " may be ignored");
    }
  }

  /** Then the caller may well be written for either. */
  private static boolean hasNamesakeUsingBlock(Context ctx, RubySymbol name) {
    for (RubyModule module : ctx.runtime.modules.toList()) {
      if (module.methods.own(name) instanceof InterpretedMethod other && mayUseBlock(other)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the method's file has another definition of it, as for another version of Ruby. One
   * that never ran was never translated, so it gets the benefit of the doubt.
   */
  private static boolean hasAlternative(Context ctx, LazyCode method) {
    try {
      String text = new String(ctx.runtime.host.readFile(method.path), StandardCharsets.UTF_8);
      String opening = "def " + method.name.name + "(";
      return text.indexOf(opening) != text.lastIndexOf(opening);
    } catch (IOException notAFile) {
      return false;
    }
  }

  private static boolean mayUseBlock(InterpretedMethod method) {
    Code code = method.source.get();
    return code.core
        || method.originalName == Names.INITIALIZE
        || code.has(Code.Trait.YIELDS)
        || callsSuper(code);
  }

  private static boolean callsSuper(Code code) {
    return code.uses(Opcode.SUPER)
        || code.inner().stream()
            .anyMatch(inner -> inner.kind == Code.Kind.BLOCK && callsSuper(inner));
  }
}
