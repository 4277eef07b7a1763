package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.object.RubyModule;

/** The mark that {@code undef} leaves. Lookup stops at it and finds nothing. */
public final class UndefinedMethod extends MethodMark {
  public UndefinedMethod(RubyModule owner, RubySymbol name) {
    super(owner, name, Visibility.PUBLIC);
  }
}
