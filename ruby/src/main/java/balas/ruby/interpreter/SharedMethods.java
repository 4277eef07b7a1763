package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.InterpretedMethod;

/**
 * Gives the callers of a small method a copy each, once it is hot and its profile has become too
 * mixed to bet on. Core's iterators are copied like this from the start.
 */
public final class SharedMethods {
  private static final int MAX_WORDS = 150;
  private static final int MAX_COPIES = 8;

  private SharedMethods() {}

  /** Returns whether the body's callers will now get copies. */
  public static boolean splitIfMixed(Body body) {
    InterpretedMethod method = body.method;
    if (method == null
        || body.outer != null
        || body.code.core
        || body.code.kind != Code.Kind.METHOD
        || method.copiesLeft >= 0
        || body.code.instructions.length > MAX_WORDS
        || !isMixed(body)
        || keepsValues(body.code)) {
      return false;
    }
    method.copiesLeft = MAX_COPIES;
    method.owner.methods.changed(method.name);
    return true;
  }

  private static boolean isMixed(Body body) {
    for (Object site : body.sites) {
      if ((site instanceof YieldSite yield && yield.several)
          || (site instanceof CallSite call && call.isMegamorphic())
          || (site instanceof Body block && isMixed(block))) {
        return true;
      }
    }
    return false;
  }

  /** A copy would keep values of its own, such as another object for a regexp literal. */
  private static boolean keepsValues(Code code) {
    if (code.uses(Opcode.KEEP)) {
      return true;
    }
    for (Object info : code.siteInfo) {
      if (info instanceof Code block && keepsValues(block)) {
        return true;
      }
    }
    return false;
  }
}
