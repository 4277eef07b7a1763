package balas.ruby.capi.bridge;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** A method written in C. */
public final class NativeMethod extends RubyMethod {
  public static final int MOST_PARAMETERS = 15;

  /** The arity of a function that takes a count and a pointer. */
  private static final int LISTED = -1;

  /** The arity of one that takes an Array. */
  public static final int GATHERED = -2;

  private final Bridge bridge;
  private final Extension extension;
  private final long function;
  private final int arity;

  public NativeMethod(Caller c, RubyModule owner, RubySymbol name, long function, int arity) {
    super(owner, name, Visibility.PUBLIC, c.current().extension.usesFrames() ? FRAME : 0);
    this.bridge = c.bridge;
    this.extension = c.current().extension;
    this.function = function;
    this.arity = arity;
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    Frame frame = needs == 0 ? null : ctx.takeCallerFrame();
    return new Invocation(new Call.Activation(this, self, block, keywords, frame), arguments)
        .run(ctx);
  }

  @Override
  public int arity() {
    return Math.max(arity, -1);
  }

  @Override
  public Object definition() {
    return function;
  }

  private final class Invocation extends Call {
    private final Object[] arguments;

    Invocation(Activation activation, Object[] arguments) {
      super(bridge, NativeMethod.this.extension, activation);
      this.arguments = arguments;
    }

    @Override
    public String label() {
      return NativeMethod.this.label();
    }

    @Override
    Object body(Caller c) {
      Object self = activation.self();
      if (arity == LISTED) {
        return c.result(c.call(function, arguments.length, c.push(arguments), c.value(self)));
      } else if (arity == GATHERED) {
        return c.result(
            c.call(
                function, c.value(self), c.value(RubyArray.of(c.ctx, Arguments.copy(arguments)))));
      } else if (arguments.length != arity) {
        throw c.ctx.errors.wrongArgumentCount(arguments.length, arity, arity);
      }
      long words = c.stack.reserve(arity + 1);
      Memory.setWord(words, c.value(self));
      c.store(words + Long.BYTES, arguments);
      return c.result(c.stack.call(function, arity + 1));
    }
  }
}
