package balas.ruby.interpreter;

import balas.ruby.bytecode.Op;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;

/** The instructions that have no step of their own. Compiled code calls some of these too. */
public final class RareInstructions {
  private RareInstructions() {}

  @SuppressWarnings("NullAway") // A register may hold null, for a value not yet kept.
  static void execute(Context ctx, Frame frame, int[] code, int pc) {
    Body body = frame.body;
    Object[] r = frame.registers;
    Object[] k = body.code.constants;
    int first = code[pc + 1];
    switch (code[pc]) {
      case Op.GET_SCOPED_CONSTANT ->
          r[first] =
              ConstantSite.at(body, code[pc + 2]).scoped(ctx, Interpreter.read(r, k, code[pc + 3]));
      case Op.GET_GLOBAL -> {
        GlobalSite site = GlobalSite.at(body, code[pc + 2]);
        GlobalVariable variable = site.variable();
        if (!variable.assigned && !body.code.core && Values.isTruthy(ctx.runtime.verbose)) {
          Warnings.warn(ctx, "global variable '" + site.name + "' not initialized");
        }
        r[first] = variable.get(ctx, variable.frameLocal ? frame.specials() : null);
      }
      case Op.SET_GLOBAL -> {
        GlobalSite site = GlobalSite.at(body, first);
        GlobalVariable variable = site.variable();
        variable.set(
            ctx,
            variable.frameLocal ? frame.specials() : null,
            site.name,
            Interpreter.read(r, k, code[pc + 2]));
      }
      case Op.GET_KEPT -> r[first] = body.sites[code[pc + 2]];
      case Op.KEEP -> r[first] = keep(body, code[pc + 2], Interpreter.read(r, k, code[pc + 3]));
      case Op.NEW_STRING ->
          r[first] = new RubyString(ctx.classes.string.bareShape, (StringLiteral) k[~code[pc + 2]]);
      case Op.NEW_ARRAY -> {
        Object[] elements = Invocation.operands(frame, code, pc + 3);
        r[first] =
            RubyArray.of(ctx.classes.array.bareShape, elements, arraySite(body, code[pc + 2]));
      }
      case Op.END_BLOCK -> ((BlockProc) r[first]).orphan = true;
      case Op.BREAK -> throw Unwinding.breakFrom(ctx, frame, Interpreter.read(r, k, first));
      case Op.RETURN_HOME -> throw Unwinding.returnFrom(ctx, frame, Interpreter.read(r, k, first));
      case Op.RETHROW -> throw (Unwind) r[first];
      default -> throw new IllegalStateException("no such opcode: " + code[pc]);
    }
  }

  public static Object keep(Body body, int site, Object value) {
    Object kept = Objects.requireNonNullElse(body.sites[site], value);
    body.sites[site] = kept;
    return kept;
  }

  public static ArraySite arraySite(Body body, int site) {
    return body.sites[site] instanceof ArraySite known
        ? known
        : (ArraySite) keep(body, site, new ArraySite());
  }
}
