package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts an enumerable into runs, for {@code slice_when} and its kin. */
public final class Slices {
  private final String place;
  private final RubyProc test;
  private final RubyProc out;
  private @Nullable RubyArray run;
  private Object previous = NIL;

  private Slices(String place, RubyProc test, RubyProc out) {
    this.place = place;
    this.test = test;
    this.out = out;
  }

  /** The block says where to cut: :before or :after an element, or :between two. */
  @Primitive("slices")
  public static Object enumerate(
      Context ctx, Object source, RubySymbol place, @Nullable RubyProc block) {
    Generator generator =
        Generator.of(
            ctx,
            (runner, arguments, out) -> {
              Slices slices = new Slices(place.name, Objects.requireNonNull(block), out);
              Elements.forEach(runner, source, slices::add);
              slices.cut(runner);
              return NIL;
            });
    return Enumerators.plain(ctx).aim(generator, Names.EACH, Arguments.NONE, NIL);
  }

  private boolean add(Context ctx, Object element) {
    if (place.equals("before")
        ? Values.isTruthy(test.call(ctx, element))
        : place.equals("between")
            && run != null
            && Values.isTruthy(test.call(ctx, previous, element))) {
      cut(ctx);
    }
    if (run == null) {
      run = RubyArray.create(ctx);
    }
    run.add(element);
    previous = element;
    if (place.equals("after") && Values.isTruthy(test.call(ctx, element))) {
      cut(ctx);
    }
    return true;
  }

  private void cut(Context ctx) {
    RubyArray finished = run;
    if (finished != null) {
      run = null;
      out.call(ctx, finished);
    }
  }
}
