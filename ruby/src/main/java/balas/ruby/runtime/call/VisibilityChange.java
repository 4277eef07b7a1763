package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.object.RubyModule;

/**
 * The mark that {@code private} and its kin leave for an inherited method. Lookup goes on past it,
 * and gives what it finds this visibility.
 */
public final class VisibilityChange extends MethodMark {
  public VisibilityChange(RubyModule owner, RubySymbol name, Visibility visibility) {
    super(owner, name, visibility);
  }
}
