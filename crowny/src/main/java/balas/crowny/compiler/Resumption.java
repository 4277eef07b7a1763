package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.value.Integers;
import balas.crowny.value.Trit;
import balas.jit.tiering.ExitReason;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the interpreter goes on after an exit, and which registers the exit's values are for. */
record Resumption(int pc, int[] registers, List<Kind> kinds) {
  /**
   * Why the code was left, where that was not simply its end.
   *
   * @param step the instruction that could not go on
   */
  record Cause(ExitReason reason, Instruction step) {}

  /** The cause of an exit that teaches nothing. */
  static final String FINISHED = "finished";

  int restore(Object[] frame, @Nullable Object[] values) {
    for (int i = 0; i < registers.length; i++) {
      Object value = Objects.requireNonNull(values[i]);
      frame[registers[i]] =
          switch (kinds.get(i)) {
            case TRIT -> Trit.ofSign((Long) value);
            // Compiled code puts off wrapping for as long as it can.
            case INTEGER -> Integers.wrap((Long) value);
            default -> value;
          };
    }
    return pc;
  }
}
