package balas.jit.backend.machine;

import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Region;
import balas.jit.region.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each value one place for its whole life. Values that flow into each other and never overlap
 * are bundled, to spare the moves. The bundles that are used most densely choose first, and those
 * that find no register go to the stack.
 */
final class Allocation {
  /** A frame stays smaller than a guard page. */
  private static final int MAX_SLOTS = 480;

  private static final class Bundle {
    final List<Node> members = new ArrayList<>(2);
    final BitSet range = new BitSet();
    double weight;
    double density;
  }

  private final Lifetimes lifetimes;
  private final Bundle[] bundles;
  private final @Nullable Operand[] places;
  private final Map<Operand, BitSet> occupied = new LinkedHashMap<>();
  private final List<Operand> stack = new ArrayList<>();

  /** How many stack slots the frame needs, those for saving registers included. */
  final int slots;

  Allocation(Graph graph, Lifetimes lifetimes, Target target) {
    this.lifetimes = lifetimes;
    this.bundles = new Bundle[graph.nodeCount()];
    this.places = new Operand[graph.nodeCount()];
    for (Bundle bundle : bundle()) {
      boolean floats = bundle.members.getFirst().type == double.class;
      Operand place = choose(bundle, floats ? target.floatRegisters : target.generalRegisters);
      occupied.computeIfAbsent(place, _ -> new BitSet()).or(bundle.range);
      bundle.members.forEach(member -> places[member.id] = place);
    }
    int saved = 0;
    for (Node value : lifetimes.values) {
      saved = Math.max(saved, Region.subroutine(value) == null ? 0 : liveAcross(value).size());
    }
    slots = stack.size() + saved;
    if (slots > MAX_SLOTS) {
      throw new Unsupported("it has too many variables");
    }
  }

  Operand placeOf(Node value) {
    return Objects.requireNonNull(places[value.id]);
  }

  boolean isUsed(Node value) {
    return lifetimes.ranges[value.id] != null && !lifetimes.ranges[value.id].isEmpty();
  }

  /** The registers that a call must not lose. */
  List<Operand> liveAcross(Node call) {
    int point = lifetimes.points[call.id];
    List<Operand> registers = new ArrayList<>();
    occupied.forEach(
        (place, range) -> {
          if (!place.isMemory() && range.get(point) && !place.equals(places[call.id])) {
            registers.add(place);
          }
        });
    return registers;
  }

  /** Where a call keeps the register at that index of {@link #liveAcross}. */
  Operand saveSlot(int index) {
    return new Operand(Operand.Place.STACK, stack.size() + index);
  }

  private List<Bundle> bundle() {
    for (Node value : lifetimes.values) {
      Bundle bundle = new Bundle();
      bundle.members.add(value);
      bundle.range.or(lifetimes.ranges[value.id]);
      bundle.weight = lifetimes.weights[value.id];
      bundles[value.id] = bundle;
    }
    for (Node value : lifetimes.values.reversed()) {
      if (value.operation == Operation.PHI) {
        Arrays.asList(value.inputs()).reversed().forEach(input -> join(value, input));
      }
    }
    for (Node value : lifetimes.values.reversed()) {
      if (value.inputs().length > 0) {
        join(value, value.input(0));
      }
    }
    List<Bundle> all = new ArrayList<>();
    for (Node value : lifetimes.values) {
      Bundle bundle = bundles[value.id];
      if (bundle.members.getFirst() == value) {
        bundle.density = bundle.weight / (1 + bundle.range.cardinality());
        all.add(bundle);
      }
    }
    all.sort((a, b) -> Double.compare(b.density, a.density));
    return all;
  }

  private void join(Node value, Node input) {
    Bundle kept = bundles[value.id];
    Bundle other = bundles[Lifetimes.holder(input).id];
    if (other == null
        || other == kept
        || (value.type == double.class) != (input.type == double.class)
        || kept.range.intersects(other.range)) {
      return;
    }
    kept.range.or(other.range);
    kept.weight += other.weight;
    kept.members.addAll(other.members);
    other.members.forEach(member -> bundles[member.id] = kept);
  }

  private Operand choose(Bundle bundle, List<Operand> registers) {
    for (List<Operand> candidates : List.of(registers, stack)) {
      for (Operand candidate : candidates) {
        BitSet taken = occupied.get(candidate);
        if (taken == null || !taken.intersects(bundle.range)) {
          return candidate;
        }
      }
    }
    stack.add(new Operand(Operand.Place.STACK, stack.size()));
    return stack.getLast();
  }
}
