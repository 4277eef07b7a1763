package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The interpolation of one {@code /#{...}/o}. Threads that come while it runs wait for its value.
 */
public final class OnlyOnce {
  private static final class Places {
    final Map<Body, OnlyOnce> byBlock = new WeakHashMap<>();
  }

  private final Turn turn = new Turn();
  private @Nullable Object value;

  private OnlyOnce() {}

  @Primitive("only_once")
  public static @Nullable Object run(Context ctx, @Nullable RubyProc block) {
    BlockProc parts = (BlockProc) Objects.requireNonNull(block);
    OnlyOnce place =
        ctx.runtime
            .service(Places.class, _ -> new Places())
            .byBlock
            .computeIfAbsent(parts.body, _ -> new OnlyOnce());
    place.turn.during(
        ctx,
        NIL,
        () -> {
          if (place.value == null) {
            place.value = parts.call(ctx);
          }
        });
    return place.value;
  }
}
