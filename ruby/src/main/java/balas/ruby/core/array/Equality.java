package balas.ruby.core.array;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/**
 * {@link Values#isEqual} of many elements with one value. Elements mostly have one class, and where
 * its {@code ==} is core's own, that is looked up once and not called.
 */
final class Equality {
  private final Context ctx;
  private final Object wanted;

  /** The latest element's, unless Ruby code has run since. */
  private @Nullable RubyClass known;

  private boolean byIdentity;
  private boolean byText;

  Equality(Context ctx, Object wanted) {
    this.ctx = ctx;
    this.wanted = wanted;
  }

  boolean holdsFor(Object element) {
    if (element == wanted) {
      return true;
    } else if (!(element instanceof Number)) {
      RubyClass type = ctx.metaClassOf(element);
      if (type != known) {
        learn(type);
      }
      if (byIdentity && !(element instanceof Boolean)) {
        return false;
      } else if (byText
          && element instanceof RubyString text
          && wanted instanceof RubyString other) {
        LongWork.checkStopBefore(text.length);
        return text.contentEquals(other);
      }
    }
    known = null;
    return Values.isEqual(ctx, element, wanted);
  }

  private void learn(RubyClass type) {
    RubyModule owner =
        type.findMethod(Names.EQUAL) instanceof BuiltinMethod method
                && method.isDeclaredAs(Names.EQUAL)
            ? method.owner
            : null;
    byIdentity =
        owner == ctx.classes.basicObject
            || owner == ctx.classes.symbol
            || owner == ctx.classes.module;
    byText = owner == ctx.classes.string;
    known = type;
  }
}
