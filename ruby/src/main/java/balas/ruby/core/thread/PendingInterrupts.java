package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exceptions and kills sent to a thread, and the masks of {@code handle_interrupt}. */
final class PendingInterrupts {
  /** When a masked interrupt may strike. */
  enum Timing {
    IMMEDIATE,
    ON_BLOCKING,
    NEVER
  }

  /** Each is an exception or a {@link Termination}. */
  private final List<Object> queue = new ArrayList<>();

  /** Innermost last. */
  final List<Map<Object, Timing>> masks = new ArrayList<>();

  void add(Object interrupt) {
    queue.add(interrupt);
  }

  void discard() {
    queue.clear();
  }

  void inheritMasks(PendingInterrupts parent) {
    masks.addAll(parent.masks);
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  boolean includes(Context ctx, RubyModule type) {
    return queue.stream().anyMatch(each -> each instanceof RubyException && ctx.isA(each, type));
  }

  /** Removes the first interrupt that may strike now. */
  @Nullable Object take(Context ctx, boolean blocking) {
    for (int i = 0; i < queue.size(); i++) {
      Timing timing =
          timingOf(
              queue.get(i) instanceof RubyException exception
                  ? exception.realClass()
                  : ctx.classes.integer);
      if (timing == Timing.IMMEDIATE || (blocking && timing == Timing.ON_BLOCKING)) {
        return queue.remove(i);
      }
    }
    return null;
  }

  /**
   * CRuby masks a kill as if it were an Integer, so that Object covers it and Exception does not.
   */
  private Timing timingOf(RubyClass type) {
    for (Map<Object, Timing> mask : masks.reversed()) {
      for (RubyModule ancestor : type.ancestors()) {
        Timing timing = mask.get(ancestor);
        if (timing != null) {
          return timing;
        }
      }
    }
    return Timing.IMMEDIATE;
  }
}
