package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** An instance of Enumerator::Producer, the receiver behind {@code Enumerator.produce}. */
@CoreModule(Producer.PATH)
public final class Producer extends RubyBasicObject {
  static final String PATH = "Enumerator::Producer";

  private final @Nullable Object initial;
  private final RubyProc successor;

  Producer(Context ctx, @Nullable Object initial, RubyProc successor) {
    super(ctx.core(CoreClass.ENUMERATOR_PRODUCER).bareShape);
    this.initial = initial;
    this.successor = successor;
  }

  @Builtin("each")
  public static Object each(Context ctx, Producer self, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.noBlockGiven();
    }
    Object before = ctx.currentException;
    try {
      Object value = self.initial != null ? self.initial : self.successor.call(ctx, NIL);
      while (true) {
        block.call(ctx, value);
        value = self.successor.call(ctx, value);
        ctx.poll();
      }
    } catch (RaiseException e) {
      if (!e.isA(ctx, ErrorClass.STOP_ITERATION)) {
        throw e;
      }
      ctx.currentException = before;
      return Values.orNil(e.exception.detail("result"));
    }
  }
}
