package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The loops and protected stretches that the code being translated is inside. A jump out of a
 * protected stretch runs a copy of its cleanup, which the stretch itself must not cover.
 */
final class Regions {
  /** Something that a jump may have to leave, or aim at. */
  sealed interface Region {}

  /** A {@code while} loop; {@code redo} is there only if the loop has one. */
  record Loop(Label next, Label exit, @Nullable Label redo, int result) implements Region {}

  /** The rescue clauses of a {@code begin} that starts at {@code start}. */
  record Retry(Label start) implements Region {}

  /** Code that a handler covers. */
  static final class Protected implements Region {
    private final @Nullable Runnable cleanup;

    /** Starts and ends in turn. */
    private final List<Integer> bounds = new ArrayList<>();

    Protected(@Nullable Runnable cleanup) {
      this.cleanup = cleanup;
    }
  }

  private final Unit unit;
  private final List<Region> stack = new ArrayList<>();

  Regions(Unit unit) {
    this.unit = unit;
  }

  void within(Region region, Runnable body) {
    toggle(region);
    stack.add(region);
    body.run();
    stack.removeLast();
    toggle(region);
  }

  /** Makes the next instruction the handler of {@code region}. */
  void handleHere(Protected region, Handler.Kind kind, int register) {
    for (int i = 0; i < region.bounds.size(); i += 2) {
      unit.out.addHandler(
          new Handler(
              kind,
              region.bounds.get(i),
              region.bounds.get(i + 1),
              unit.out.position(),
              register,
              -1));
    }
  }

  <T extends Region> @Nullable T innermost(Class<T> type) {
    for (Region region : stack.reversed()) {
      if (type.isInstance(region)) {
        return type.cast(region);
      }
    }
    return null;
  }

  boolean isEmpty() {
    return stack.isEmpty();
  }

  /** Runs the cleanups inside {@code target}, or all of them, and then emits the jump. */
  @SuppressWarnings("ReferenceEquality")
  void leave(@Nullable Region target, Runnable jump) {
    List<Region> left = new ArrayList<>();
    while (!stack.isEmpty() && stack.getLast() != target) {
      Region region = stack.removeLast();
      left.add(region);
      toggle(region);
      if (region instanceof Protected guarded && guarded.cleanup != null) {
        guarded.cleanup.run();
      }
    }
    jump.run();
    for (Region region : left.reversed()) {
      toggle(region);
      stack.add(region);
    }
  }

  int retry() {
    Retry retry = Objects.requireNonNull(innermost(Retry.class));
    leave(retry, () -> unit.out.jump(retry.start()));
    return unit.nil();
  }

  private void toggle(Region region) {
    if (region instanceof Protected guarded) {
      guarded.bounds.add(unit.out.position());
    }
  }
}
