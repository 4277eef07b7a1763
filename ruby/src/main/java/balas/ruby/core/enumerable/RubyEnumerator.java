package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** An instance of Enumerator: a call that waits for its block. */
public class RubyEnumerator extends RubyBasicObject {
  /** A method call without its block. */
  record Call(Object receiver, RubySymbol method, Arguments arguments) {
    Object run(Context ctx, RubyProc block) {
      RubyMethod target = Dispatch.find(ctx, receiver, method);
      Arguments fresh = freshArguments(ctx);
      if ((target.needs & RubyMethod.SPECIALS) != 0) {
        ctx.callerSpecials = specialsBehind(block);
      }
      return target.call(ctx, receiver, block, fresh);
    }

    /** The {@code $~} of the program's block, which core's iterators may have wrapped in theirs. */
    private static @Nullable SpecialVariables specialsBehind(@Nullable RubyProc block) {
      return switch (block) {
        case PackingProc packing -> specialsBehind(packing.target);
        case BlockProc proc ->
            proc.body.code.core ? specialsBehind(proc.outer.block()) : proc.outer.specials();
        case null, default -> null;
      };
    }

    /** The callee may keep or change its hash of keywords. */
    Arguments freshArguments(Context ctx) {
      Object[] values = arguments.values.clone();
      if (arguments.keywords) {
        values[values.length - 1] = ((RubyHash) values[values.length - 1]).copy(ctx);
      }
      return new Arguments(values, arguments.keywords);
    }
  }

  /** Null until the enumerator is initialized. */
  @Nullable Call call;

  /** What {@code inspect} shows, where that is not the call itself. */
  @Nullable Call shown;

  /** A {@link SizeFunction}, an object that answers {@code call}, or the size itself. */
  Object size = NIL;

  /** Null until {@code next} or one of its kin is called. */
  @Nullable ExternalIteration iteration;

  RubyEnumerator(Shape shape) {
    super(shape);
  }

  final RubyEnumerator aim(
      Object receiver, RubySymbol method, Arguments arguments, Object newSize) {
    call = new Call(receiver, method, arguments);
    size = newSize;
    return this;
  }

  final Call call(Context ctx) {
    if (call == null) {
      throw ctx.errors.argumentError("uninitialized enumerator");
    }
    return call;
  }
}
