package balas.crowny.interpreter;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Position;
import balas.crowny.value.Builtin;
import balas.crowny.value.Values;
import balas.crowny.value.World;
import java.util.List;

/** What the two interpreters share. */
public abstract sealed class Interpreter permits StackInterpreter, RegisterInterpreter {
  /** The deepest that calls may nest, on every tier. */
  public static final long MAX_DEPTH = 10_000;

  public static final List<Builtin> BUILTINS = List.of(Builtin.values());

  public final World world;
  long executed;

  Interpreter(World world) {
    this.world = world;
  }

  /** Runs the top level. Throws {@link CrownyError} for what the program does not catch. */
  public abstract void run();

  /** The size of the program in this interpreter's form. */
  public abstract int words();

  public abstract String disassemble();

  /** How many instructions have been interpreted. */
  public long executed() {
    return executed;
  }

  public void print(Object value) {
    world.printLine(Values.print(value));
  }

  static long deeper(long depth, Position call) {
    if (depth >= MAX_DEPTH) {
      throw new CrownyError(call, "calls nest more than " + MAX_DEPTH + " deep");
    }
    return depth + 1;
  }
}
