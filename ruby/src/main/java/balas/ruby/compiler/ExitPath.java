package balas.ruby.compiler;

import balas.jit.backend.jvm.ExitBuffer;
import balas.jit.backend.jvm.ExitTable;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.compiler.exit.Deoptimizer;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.explain.Places;
import balas.ruby.interpreter.Detours;
import balas.ruby.interpreter.Resumption;
import java.util.List;

/**
 * Loads the classes that an exit needs, before there is code to leave. The first exit may come with
 * the stack full, and an overflow in the JDK's class loader leaves that broken for good.
 */
final class ExitPath {
  static {
    for (Class<?> host :
        List.of(
            ExitBuffer.class,
            ExitTable.class,
            Deoptimizer.class,
            StateLayout.class,
            Completion.class,
            Places.class,
            Detours.class,
            Resumption.class)) {
      for (Class<?> member : host.getNestMembers()) {
        try {
          Class.forName(member.getName(), true, member.getClassLoader());
        } catch (ClassNotFoundException e) {
          throw new IllegalStateException(e);
        }
      }
    }
  }

  private ExitPath() {}

  /** The first call does the work, and needs room on the stack. */
  static void load() {}
}
