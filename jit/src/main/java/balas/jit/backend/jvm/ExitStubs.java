package balas.jit.backend.jvm;

import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cold end of a method. A failed check pushes its number and jumps to the stub of its state,
 * which saves the live values. States mostly hold the same values, so the stubs form a tree: each
 * saves what is its own, and goes on to one that it shares, the most common values last.
 */
final class ExitStubs {
  private static final int MAX_SAVED_AT_ONCE = 16;

  private static final class Branch {
    final @Nullable Branch parent;
    final @Nullable Node value;
    final Map<Node, Branch> children = new LinkedHashMap<>();

    /** Where the checks of the states that end here come in, with their number on the stack. */
    @Nullable Label entrance;

    Branch(@Nullable Branch parent, @Nullable Node value) {
      this.parent = parent;
      this.value = value;
    }

    boolean isJunction() {
      return parent == null || entrance != null || children.size() > 1;
    }
  }

  private record Stub(ExitTable.Plan plan, Label entrance) {}

  private record Failure(Label label, boolean thrown, int number, Label entrance) {}

  private final CodeBuilder code;
  private final UnitClass unit;
  private final Branch root = new Branch(null, null);
  private final Map<Object, ExitTable.Recipe> recipes = new HashMap<>();
  private final Map<FrameState, Stub> stubs = new HashMap<>();
  private final Map<List<Object>, Failure> failures = new LinkedHashMap<>();

  ExitStubs(CodeBuilder code, UnitClass unit, Graph graph) {
    this.code = code;
    this.unit = unit;
    int[] popularity = new int[graph.nodeCount()];
    Map<FrameState, List<Node>> saved = new LinkedHashMap<>();
    for (FrameState state : graph.states()) {
      Set<Node> values = new LinkedHashSet<>();
      Graph.addComputed(state.values, values);
      values.forEach(value -> popularity[value.id]++);
      saved.put(state, new ArrayList<>(values));
    }
    saved.forEach(
        (state, values) -> {
          values.sort(
              Comparator.<Node>comparingInt(value -> -popularity[value.id])
                  .thenComparingInt(value -> value.id));
          Branch branch = root;
          for (Node value : values) {
            Branch parent = branch;
            branch = parent.children.computeIfAbsent(value, key -> new Branch(parent, key));
          }
          if (branch.entrance == null) {
            branch.entrance = code.newLabel();
          }
          stubs.put(
              state,
              new Stub(new ExitTable.Plan(state, values.reversed(), recipes), branch.entrance));
        });
  }

  /** Where to jump for this exit; or, if {@code thrown}, the handler for it. */
  Label labelFor(Exit exit, boolean thrown) {
    Stub stub = Objects.requireNonNull(stubs.get(exit.state()));
    return failures
        .computeIfAbsent(
            List.of(exit, thrown),
            key ->
                new Failure(
                    code.newLabel(),
                    thrown,
                    unit.exits.add(stub.plan(), exit.cause()),
                    stub.entrance()))
        .label();
  }

  void write(Graph graph, Consumer<Node> load) {
    if (failures.isEmpty()) {
      return;
    }
    code.lineNumber(0);
    for (Failure failure : failures.values()) {
      code.labelBinding(failure.label());
      if (failure.thrown()) {
        code.pop();
      }
      code.loadConstant(failure.number()).goto_(failure.entrance());
    }
    writeBranch(root, load);
    unit.loadConstant(code, unit.exits);
    load.accept(graph.parameters.get(1));
    Class<?> result = graph.resultType;
    String leave =
        result == long.class ? "leaveLong" : result == double.class ? "leaveDouble" : "leave";
    code.invokestatic(
        Descriptors.of(ExitTable.class),
        leave,
        Descriptors.method(result, ExitBuffer.class, ExitTable.class, Object.class));
    code.return_(Descriptors.kind(result));
  }

  /** Writes everything that leads to {@code junction}, and stops where its own saving starts. */
  private void writeBranch(Branch junction, Consumer<Node> load) {
    Label start = code.newLabel();
    int remaining = junction.children.size();
    for (Branch child : junction.children.values()) {
      List<Node> chain = new ArrayList<>(List.of(Objects.requireNonNull(child.value)));
      Branch below = child;
      while (!below.isJunction()) {
        below = below.children.values().iterator().next();
        chain.add(Objects.requireNonNull(below.value));
      }
      writeBranch(below, load);
      save(chain.reversed(), load);
      if (--remaining > 0 || junction.entrance != null) {
        code.goto_(start);
      }
    }
    if (junction.entrance != null) {
      code.labelBinding(junction.entrance);
      code.invokestatic(
          Descriptors.of(ExitBuffer.class),
          "begin",
          Descriptors.method(ExitBuffer.class, int.class));
    }
    code.labelBinding(start);
  }

  private void save(List<Node> values, Consumer<Node> load) {
    for (int from = 0; from < values.size(); from += MAX_SAVED_AT_ONCE) {
      List<Class<?>> types = new ArrayList<>();
      for (Node value : values.subList(from, Math.min(values.size(), from + MAX_SAVED_AT_ONCE))) {
        load.accept(value);
        types.add(value.type.isPrimitive() ? value.type : Object.class);
      }
      unit.save(code, types);
    }
  }
}
