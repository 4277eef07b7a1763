package balas.ruby.interpreter;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import org.jspecify.annotations.Nullable;

/** What the interpreter tells of hot code. */
public interface Tier {
  /** What a call takes off a body's countdown; a loop iteration takes one. */
  int CALL_WEIGHT = 4;

  Tier NONE =
      new Tier() {
        @Override
        public int firstCountdown(Body body) {
          return Integer.MAX_VALUE;
        }

        @Override
        public int loopPatience() {
          return Integer.MAX_VALUE;
        }

        @Override
        public void hotBody(Context ctx, Body body) {
          body.countdown = Integer.MAX_VALUE;
        }

        @Override
        public @Nullable Object hotLoop(Context ctx, Frame frame) {
          return null;
        }
      };

  int firstCountdown(Body body);

  /** How many iterations one frame runs between calls of {@link #hotLoop}. */
  int loopPatience();

  /** The countdown has run out. Must set it again, and may replace the body's entry. */
  void hotBody(Context ctx, Body body);

  /**
   * The frame is at the head of a loop, or at its start. Returns null to let it go on; or runs it
   * as compiled code, and returns its result or a {@link Resumption}.
   */
  @Nullable Object hotLoop(Context ctx, Frame frame);
}
