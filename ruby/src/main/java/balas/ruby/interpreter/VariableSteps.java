package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The steps that read and write locals, instance variables and constants. */
final class VariableSteps {
  private VariableSteps() {}

  private static Object[] outer(Frame frame, int depth) {
    Frame outer = Objects.requireNonNull(frame.outer);
    for (int i = 1; i < depth; i++) {
      outer = Objects.requireNonNull(outer.outer);
    }
    return outer.registers;
  }

  static final class Move extends Step {
    private final int target;
    private final int source;
    private final Object constant;

    Move(Code code, int pc) {
      super(pc);
      target = code.instructions[pc + 1];
      source = code.instructions[pc + 2];
      constant = constant(code, source);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      r[target] = source >= 0 ? r[source] : constant;
      return next;
    }
  }

  static final class GetOuter extends Step {
    private final int target;
    private final int depth;
    private final int register;

    GetOuter(Code code, int pc) {
      super(pc);
      target = code.instructions[pc + 1];
      depth = code.instructions[pc + 2];
      register = code.instructions[pc + 3];
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      r[target] = outer(frame, depth)[register];
      return next;
    }
  }

  static final class SetOuter extends Step {
    private final int depth;
    private final int register;
    private final int source;
    private final Object constant;

    SetOuter(Code code, int pc) {
      super(pc);
      depth = code.instructions[pc + 1];
      register = code.instructions[pc + 2];
      source = code.instructions[pc + 3];
      constant = constant(code, source);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      outer(frame, depth)[register] = source >= 0 ? r[source] : constant;
      return next;
    }
  }

  static final class GetField extends Step {
    private final int target;
    private final int index;
    private @Nullable FieldSite site;

    GetField(Code code, int pc) {
      super(pc);
      target = code.instructions[pc + 1];
      index = code.instructions[pc + 2];
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      if (site == null) {
        site = FieldSite.at(frame.body, index);
      }
      r[target] = site.read(r[Code.SELF]);
      return next;
    }
  }

  static final class SetField extends Step {
    private final int index;
    private final int source;
    private final Object constant;
    private @Nullable FieldSite site;

    SetField(Code code, int pc) {
      super(pc);
      index = code.instructions[pc + 1];
      source = code.instructions[pc + 2];
      constant = constant(code, source);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      if (site == null) {
        site = FieldSite.at(frame.body, index);
      }
      frame.pc = pc;
      site.write(ctx, r[Code.SELF], source >= 0 ? r[source] : constant);
      return next;
    }
  }

  static final class GetConstant extends Step {
    private final int target;
    private final int index;

    GetConstant(Code code, int pc) {
      super(pc);
      target = code.instructions[pc + 1];
      index = code.instructions[pc + 2];
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      r[target] = ConstantSite.at(frame.body, index).lexical(ctx);
      return next;
    }
  }
}
