package balas.jit.backend.jvm;

import balas.jit.ir.Callee;
import balas.jit.ir.Construction;
import balas.jit.ir.FrameState;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitHandler;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The exits of one class. It rebuilds a frame state from the values saved, and hands it over. */
public final class ExitTable {
  /** How to get one value of a state, without keeping the graph alive. */
  record Recipe(Operation operation, @Nullable Object detail, int saved, List<Recipe> parts) {}

  /** The recipes for one state. */
  static final class Plan {
    private final Object layout;
    private final List<Recipe> recipes;

    /**
     * {@code saved} are the computed values, in the order that they reach the buffer. Plans that
     * are given the same {@code plain} map keep one recipe for each constant and for each place in
     * the buffer.
     */
    Plan(FrameState state, List<Node> saved, Map<Object, Recipe> plain) {
      Map<Node, Recipe> known = new HashMap<>();
      for (Node value : state.values) {
        if (value.isConstant()) {
          known.put(
              value,
              plain.computeIfAbsent(
                  value, _ -> new Recipe(value.operation, value.detail(), -1, List.of())));
        }
      }
      for (int i = 0; i < saved.size(); i++) {
        int place = i;
        known.put(
            saved.get(i),
            plain.computeIfAbsent(
                place, _ -> new Recipe(Operation.PARAMETER, null, place, List.of())));
      }
      layout = state.layout;
      recipes = recipes(state.values, known);
    }

    private static List<Recipe> recipes(Node[] values, Map<Node, Recipe> known) {
      List<Recipe> recipes = new ArrayList<>(values.length);
      for (Node value : values) {
        Recipe recipe = known.get(value);
        if (recipe == null) {
          recipe = new Recipe(value.operation, value.detail(), -1, recipes(value.inputs(), known));
          known.put(value, recipe);
        }
        recipes.add(recipe);
      }
      return List.copyOf(recipes);
    }
  }

  private record Entry(Plan plan, Object cause) {}

  private final ExitHandler handler;
  private final List<Entry> entries = new ArrayList<>();

  ExitTable(ExitHandler handler) {
    this.handler = handler;
  }

  int add(Plan plan, Object cause) {
    entries.add(new Entry(plan, cause));
    return entries.size() - 1;
  }

  public static Object leave(ExitBuffer buffer, ExitTable table, Object context) {
    Entry entry = table.entries.get(buffer.exit);
    return table.handler.resume(
        entry.plan().layout,
        entry.cause(),
        rebuild(entry.plan().recipes, buffer, new IdentityHashMap<>()),
        context);
  }

  public static long leaveLong(ExitBuffer buffer, ExitTable table, Object context) {
    return table.handler.toLong(leave(buffer, table, context), context);
  }

  public static double leaveDouble(ExitBuffer buffer, ExitTable table, Object context) {
    return table.handler.toDouble(leave(buffer, table, context), context);
  }

  private static @Nullable Object[] rebuild(
      List<Recipe> recipes, ExitBuffer buffer, Map<Recipe, Object> made) {
    @Nullable Object[] values = new Object[recipes.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = rebuild(recipes.get(i), buffer, made);
    }
    return values;
  }

  private static @Nullable Object rebuild(
      Recipe recipe, ExitBuffer buffer, Map<Recipe, Object> made) {
    switch (recipe.operation()) {
      case CONSTANT:
        return recipe.detail();
      case TAGGED:
        Object reference = rebuild(recipe.parts().getFirst(), buffer, made);
        int alternative =
            reference == null
                ? -1
                : ((List<?>) Objects.requireNonNull(recipe.detail())).indexOf(reference);
        return alternative < 0
            ? reference
            : rebuild(recipe.parts().get(alternative + 1), buffer, made);
      case REMOVED:
        // Once, however many times the state refers to it.
        if (!made.containsKey(recipe)) {
          made.put(recipe, make(recipe.detail(), rebuild(recipe.parts(), buffer, made)));
        }
        return made.get(recipe);
      default:
        return buffer.values.get(recipe.saved());
    }
  }

  private static @Nullable Object make(@Nullable Object how, @Nullable Object[] parts) {
    if (how instanceof Construction construction) {
      return construction.carryOut(parts);
    } else if (how instanceof Callee callee) {
      return callee.evaluate(parts);
    }
    Object array =
        Array.newInstance(
            ((Class<?>) Objects.requireNonNull(how)).getComponentType(), parts.length);
    for (int i = 0; i < parts.length; i++) {
      Array.set(array, i, parts[i]);
    }
    return array;
  }
}
