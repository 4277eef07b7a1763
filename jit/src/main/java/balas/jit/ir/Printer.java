package balas.jit.ir;

import java.util.Arrays;
import java.util.Locale;

/** Prints a graph for {@code --dump=ir} and for tests. */
public final class Printer {
  private Printer() {}

  public static String print(Graph graph) {
    StringBuilder text = new StringBuilder("== " + graph.name + " " + graph.parameters + "\n");
    for (Block block : graph.blocks()) {
      text.append(block)
          .append(block.predecessors.isEmpty() ? "" : " from " + block.predecessors)
          .append(":\n");
      for (Node node : block.phis) {
        text.append("  ").append(print(node)).append('\n');
      }
      for (Node node : block.nodes) {
        text.append("  ")
            .append(print(node))
            .append(
                node == block.end() && !block.successors.isEmpty() ? " to " + block.successors : "")
            .append('\n');
      }
    }
    return text.toString();
  }

  static String print(Node node) {
    StringBuilder text =
        new StringBuilder(
            node.type == void.class ? "" : node + ": " + node.type.getSimpleName() + " = ");
    text.append(node.operation.name().toLowerCase(Locale.ROOT));
    Object detail = node.detail();
    if (detail != null && node.operation != Operation.NEW) {
      text.append(' ').append(detail instanceof Class<?> type ? type.getSimpleName() : detail);
    }
    for (Node input : node.inputs()) {
      text.append(' ').append(input);
    }
    Exit exit = node.exit();
    return exit == null
        ? text.toString()
        : text + "  ; " + exit.cause() + " " + Arrays.toString(exit.state().values);
  }

  /** An object's own description, or its class if it has none. */
  public static String describe(Object value) {
    String text = value.toString();
    return text.startsWith(value.getClass().getName() + "@")
        ? value.getClass().getSimpleName()
        : text;
  }
}
