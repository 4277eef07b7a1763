package balas.ruby.interpreter;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.SymbolProc;
import java.util.Arrays;

/** Carries out the call instructions: gathers the arguments, and picks the entry that fits them. */
public final class Invocation {
  static final int FIRST_ARGUMENT = 6;

  private Invocation() {}

  static Object call(Context ctx, Frame frame, int[] code, int pc) {
    Body body = frame.body;
    Object[] r = frame.registers;
    Object[] k = body.code.constants;
    CallSite site = CallSite.at(body, code[pc + 2], code[pc]);
    if (code[pc] == Op.SUPER) {
      site.aimAbove(ctx, frame);
    }
    Object receiver = Interpreter.read(r, k, code[pc + 3]);
    site.plainCount = site.plain ? code[pc + 5] : CallSite.NOT_PLAIN;
    return callFound(
        ctx, frame, site, site.lookup(ctx, r[Code.SELF], receiver), receiver, code, pc);
  }

  static Object callFound(
      Context ctx,
      Frame frame,
      CallSite site,
      RubyMethod method,
      Object receiver,
      int[] code,
      int pc) {
    Body body = frame.body;
    Object[] r = frame.registers;
    Object[] k = body.code.constants;
    RubyProc block = Interpreter.read(r, k, code[pc + 4]) instanceof RubyProc proc ? proc : null;
    int count = code[pc + 5];
    if (!site.plain || count > 3) {
      Object[] operands = operands(frame, code, pc + 5);
      body.feedback[code[pc + 2]] |=
          site.info.splat()
              ? Feedback.kindOf(operands[site.splatIndex(count)])
              : Feedback.kindOf(receiver);
      return site.callWith(ctx, frame, method, receiver, block, operands);
    }
    if (method.needs != 0) {
      method.prepare(ctx, frame);
    }
    if (count == 0) {
      body.feedback[code[pc + 2]] |= Feedback.kindOf(receiver);
      return method.call0(ctx, receiver, block);
    }
    Object a = Interpreter.read(r, k, code[pc + FIRST_ARGUMENT]);
    int kinds = Feedback.kindOf(receiver) | Feedback.kindOf(a) << Feedback.SHIFT;
    if (count == 1) {
      body.feedback[code[pc + 2]] |= kinds;
      return method.call1(ctx, receiver, block, a);
    }
    Object b = Interpreter.read(r, k, code[pc + FIRST_ARGUMENT + 1]);
    body.feedback[code[pc + 2]] |= kinds | Feedback.kindOf(b) << (2 * Feedback.SHIFT);
    return count == 2
        ? method.call2(ctx, receiver, block, a, b)
        : method.call3(
            ctx, receiver, block, a, b, Interpreter.read(r, k, code[pc + FIRST_ARGUMENT + 2]));
  }

  static Object yieldTo(Context ctx, Frame frame, int[] code, int pc) {
    Body body = frame.body;
    Object[] r = frame.registers;
    Object[] k = body.code.constants;
    RubyProc block = requireBlock(ctx, Interpreter.read(r, k, code[pc + 3]));
    YieldSite site = YieldSite.at(body, code[pc + 2]);
    site.observe(block);
    CallInfo info = (CallInfo) body.code.siteInfo[code[pc + 2]];
    int count = code[pc + 5];
    site.plainCount = info.isPlain() ? count : CallSite.NOT_PLAIN;
    if (count > 2 || !info.isPlain()) {
      return yieldWith(ctx, block, info, operands(frame, code, pc + 5));
    } else if (count == 0) {
      return block.call(ctx);
    }
    Object a = Interpreter.read(r, k, code[pc + FIRST_ARGUMENT]);
    if (count == 2) {
      return block.call(ctx, a, Interpreter.read(r, k, code[pc + FIRST_ARGUMENT + 1]));
    }
    body.feedback[code[pc + 2]] |= Feedback.kindOf(a);
    return block instanceof SymbolProc symbol
        ? site.callNamed(ctx, body, symbol, a)
        : block.call(ctx, a);
  }

  public static RubyProc requireBlock(Context ctx, Object block) {
    if (block instanceof RubyProc proc) {
      return proc;
    }
    throw ctx.errors.noBlockGiven();
  }

  public static Object yieldWith(Context ctx, RubyProc block, CallInfo info, Object[] operands) {
    Arguments arguments = expand(ctx, info, operands);
    return block.callN(ctx, null, arguments.values, arguments.keywords);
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
      keywords = last.copy(ctx);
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

  /** The variable operands whose count is at {@code at}. */
  static Object[] operands(Frame frame, int[] code, int at) {
    Object[] values = new Object[code[at]];
    for (int i = 0; i < values.length; i++) {
      values[i] = Interpreter.read(frame.registers, frame.body.code.constants, code[at + 1 + i]);
    }
    return values;
  }
}
