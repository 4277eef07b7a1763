package balas.ruby.interpreter;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.ArgumentBinder;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers the arguments of calls that have a splat or keywords. */
public final class Invocation {
  private Invocation() {}

  public static RubyProc requireBlock(Context ctx, Object block) {
    if (block instanceof RubyProc proc) {
      return proc;
    }
    throw ctx.errors.noBlockGiven();
  }

  public static Object yieldWith(Context ctx, RubyProc block, CallInfo info, Object[] operands) {
    Arguments arguments = expand(ctx, info, operands);
    if (hasOneAndNoKeywords(info, arguments)) {
      return callWithWhole(ctx, block, null, arguments.values);
    }
    return block.callN(ctx, null, arguments.values, arguments.keywords);
  }

  static boolean hasOneAndNoKeywords(CallInfo info, Arguments arguments) {
    return info.keywordHash() && !arguments.keywords && arguments.values.length == 1;
  }

  /**
   * After a double splat, even an empty one, only a block of required parameters spreads an array.
   */
  static Object callWithWhole(
      Context ctx, RubyProc proc, @Nullable RubyProc block, Object[] values) {
    if (proc instanceof BlockProc written
        && !written.lambda
        && written.body.code.parameters.count > written.body.code.parameters.required) {
      return written.body.entry.invoke(
          ctx, written, block, ArgumentBinder.bindWhole(ctx, written.body, values));
    }
    return proc.callN(ctx, block, values, false);
  }

  /** Spreads the splat and gathers the keywords. */
  public static Arguments expand(Context ctx, CallInfo info, Object[] operands) {
    if (info.isPlain()) {
      return new Arguments(operands, false);
    }
    int positional = operands.length - (info.keywordHash() ? 1 : info.keywords().size());
    RubyHash keywords = info.keywordHash() ? (RubyHash) operands[positional] : null;
    if (!info.keywords().isEmpty()) {
      keywords = RubyHash.create(ctx);
      keywords.reserve(info.keywords().size());
      for (int i = positional; i < operands.length; i++) {
        keywords.put(ctx, info.keywords().get(i - positional), operands[i]);
      }
    }
    RubyArray splat = info.splat() ? (RubyArray) operands[--positional] : null;
    int spread = splat == null ? 0 : splat.size;
    if (keywords == null
        && splat != null
        && spread > 0
        && splat.get(spread - 1) instanceof RubyHash last
        && last.ruby2Keywords) {
      keywords = last.emptyTwin();
      keywords.copyEntriesFrom(last);
      spread--;
    }
    boolean keyworded = keywords != null && keywords.size() > 0;
    Object[] values = Arrays.copyOf(operands, positional + spread + (keyworded ? 1 : 0));
    for (int i = 0; splat != null && i < spread; i++) {
      values[positional + i] = splat.get(i);
    }
    if (keywords != null && keyworded) {
      values[values.length - 1] = keywords;
    }
    return new Arguments(values, keyworded);
  }
}
