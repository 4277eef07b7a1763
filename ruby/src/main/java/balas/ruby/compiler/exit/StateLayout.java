package balas.ruby.compiler.exit;

import balas.ruby.runtime.call.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to read a frame state's values as Ruby frames. Each int is an index into the values, or
 * {@link #NONE}.
 *
 * @param frames outermost first; all but the last are in the middle of a call
 * @param operand the result or the throwable, as {@code mode} says
 * @param inLoopEntry whether the outermost frame is one that the interpreter is still running
 */
public record StateLayout(List<FrameLayout> frames, Mode mode, int operand, boolean inLoopEntry) {
  public static final int NONE = -1;

  /** How the innermost frame goes on. */
  public enum Mode {
    /** From the start of its instruction. */
    AT,
    /** Its call has returned, from an unboxed entry. */
    RETURNED,
    THREW
  }

  /** A register's content: a value, or a block that was never allocated. */
  public sealed interface Slot {}

  /** One of the state's values. */
  public record Value(int index) implements Slot {}

  /** A proc to allocate, once, over the frame at {@code ownerDepth}. */
  public record VirtualProc(int identity, Body body, int ownerDepth, boolean lambda)
      implements Slot {}

  /**
   * One frame.
   *
   * @param registers by number, up to the last that is to be written
   * @param frame the Frame, if there is one already
   * @param outerDepth the frame of this state that a block is written in, if any
   * @param instance the new object, if the completion is {@code INSTANCE}
   */
  public record FrameLayout(
      Body body,
      int pc,
      List<@Nullable Slot> registers,
      int frame,
      @Nullable Slot proc,
      int outerDepth,
      Completion completion,
      int instance) {}
}
