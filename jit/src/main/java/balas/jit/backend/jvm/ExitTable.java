package balas.jit.backend.jvm;

import balas.jit.ir.BoxTag;
import balas.jit.ir.FrameState;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitHandler;
import java.lang.reflect.Constructor;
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
  private record Recipe(
      Operation operation, @Nullable Object detail, int saved, List<Recipe> parts) {}

  /** The recipes for one state. */
  static final class Plan {
    private final Object layout;
    private final List<Recipe> recipes;

    /** {@code saved} are the computed values, in the order that they reach the buffer. */
    Plan(FrameState state, List<Node> saved) {
      Map<Node, Recipe> known = new HashMap<>();
      for (int i = 0; i < saved.size(); i++) {
        known.put(saved.get(i), new Recipe(Operation.PARAMETER, null, i, List.of()));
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
      return recipes;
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
      List<Recipe> recipes, ExitBuffer buffer, Map<Recipe, Object> allocated) {
    @Nullable Object[] values = new Object[recipes.size()];
    for (int i = 0; i < values.length; i++) {
      Recipe recipe = recipes.get(i);
      values[i] =
          switch (recipe.operation()) {
            case CONSTANT -> recipe.detail();
            case TAGGED -> untag(rebuild(recipe.parts(), buffer, allocated));
            case REMOVED_NEW -> allocate(recipe, buffer, allocated);
            default -> buffer.values.get(recipe.saved());
          };
    }
    return values;
  }

  private static @Nullable Object untag(@Nullable Object[] pair) {
    if (pair[0] == BoxTag.DOUBLE) {
      return Double.longBitsToDouble((Long) Objects.requireNonNull(pair[1]));
    }
    return pair[0] == BoxTag.LONG ? pair[1] : pair[0];
  }

  /** Once, however many times the state refers to it. */
  private static Object allocate(Recipe recipe, ExitBuffer buffer, Map<Recipe, Object> allocated) {
    Object object = allocated.get(recipe);
    if (object == null) {
      try {
        object =
            ((Constructor<?>) Objects.requireNonNull(recipe.detail()))
                .newInstance(rebuild(recipe.parts(), buffer, allocated));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
      allocated.put(recipe, object);
    }
    return object;
  }
}
