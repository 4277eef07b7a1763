package balas.ruby.runtime.error;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.FramelessCall;
import balas.ruby.runtime.object.SourceLocation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Ruby stack at one moment, decoded only if someone looks.
 *
 * <p>Only the JVM knows of builtins and compiled code on the stack, and asking it takes time for
 * each frame. But what lies below a frame stays as it is while that frame lives. So a deep
 * backtrace leaves a {@link Below} in its frames, and a later one asks only for what is above the
 * nearest.
 */
public final class Backtrace {
  /** One line of a backtrace. A builtin has the place of its caller. */
  public record Location(String path, int line, String label, String baseLabel, Body body, int pc) {
    @Override
    public String toString() {
      return path + (line == 0 ? "" : ":" + line) + ":in '" + label + "'";
    }
  }

  /** What follows the interpreted frame of that number, in a backtrace of the whole stack. */
  public record Below(Backtrace whole, int frame) {}

  /** An interpreted frame, and where it stood. */
  public record KeptFrame(Frame frame, SourceLocation location) {}

  // Walking takes some ten times as long for a frame as copying the whole stack does.
  private static final int DEEP = 24;
  private static final int MAX_FRAMES_WALKED = 4;
  private static final int MAX_JVM_FRAMES_WALKED = 48;

  /** Empty unless {@link RubyRuntime#backtracesKeepFrames}. */
  public final List<KeptFrame> frames;

  private final RubyRuntime runtime;
  private final @Nullable FramelessCall frameless;

  /** A body, or the label of a builtin. */
  private final @Nullable Object entering;

  /** For each interpreted frame; null for one that compiled code has taken over. */
  private final @Nullable Body[] bodies;

  private final int[] pcs;

  // The JVM's frames are either all of them, or those that were walked and what is below.
  private @Nullable Throwable jvmStack;
  private List<StackWalker.StackFrame> walked = List.of();
  private @Nullable Below below;

  /** What has already left the stack's top, with compiled frames that had nothing to catch it. */
  private @Nullable Throwable overflow;

  private @Nullable StackDecoder decoded;
  private @Nullable List<Location> locations;

  private Backtrace(Context ctx, @Nullable Object entering, int depth) {
    this.runtime = ctx.runtime;
    this.entering = entering;
    this.frameless = ctx.framelessCall;
    this.frames = runtime.backtracesKeepFrames ? framesOf(ctx) : List.of();
    bodies = new Body[depth];
    pcs = new int[depth];
    Frame frame = ctx.frame;
    for (int i = 0; i < depth && frame != null; i++, frame = frame.caller) {
      bodies[i] = frame.replaced ? null : frame.body;
      pcs[i] = frame.pc;
    }
  }

  /** The stack of the running fiber, whose context {@code ctx} must be. */
  public static Backtrace capture(Context ctx) {
    return capture(ctx, null);
  }

  /** With one more frame on top, for a body that refused its arguments. */
  public static Backtrace captureEntering(Context ctx, Body body) {
    return capture(ctx, body);
  }

  public static Backtrace captureEntering(Context ctx, BuiltinMethod builtin) {
    return capture(ctx, builtin.label());
  }

  static Backtrace captureOverflow(Context ctx, Throwable overflow) {
    Walking.prepareElsewhere();
    Backtrace whole = new Backtrace(ctx, null, depthOf(ctx));
    whole.jvmStack = new Throwable();
    whole.overflow = overflow;
    return whole;
  }

  private static Backtrace capture(Context ctx, @Nullable Object entering) {
    Frame near = ctx.frame;
    for (int count = 1; near != null && count <= MAX_FRAMES_WALKED; count++, near = near.caller) {
      if (near.below != null) {
        Backtrace top = new Backtrace(ctx, entering, count);
        top.below = near.below;
        if (Walking.walk(stream -> top.takeTop(stream.iterator()))) {
          return top;
        }
        break;
      }
    }
    Backtrace whole = new Backtrace(ctx, entering, depthOf(ctx));
    whole.jvmStack = new Throwable();
    Frame frame = ctx.frame;
    for (int i = 0; i < whole.bodies.length - DEEP && frame != null && frame.below == null; i++) {
      frame.below = new Below(whole, i);
      frame = frame.caller;
    }
    return whole;
  }

  /** False if the last of its interpreted frames is too far down. */
  private boolean takeTop(Iterator<StackWalker.StackFrame> frames) {
    walked = new ArrayList<>();
    int interpreted = 0;
    while (interpreted < bodies.length && frames.hasNext()) {
      StackWalker.StackFrame frame = frames.next();
      walked.add(frame);
      interpreted += StackDecoder.isInterpreter(frame.getClassName()) ? 1 : 0;
      if (walked.size() > MAX_JVM_FRAMES_WALKED) {
        return false;
      }
    }
    return true;
  }

  /**
   * The stack of a fiber that is not running. Without its JVM frames, only interpreted code shows.
   */
  public static Backtrace ofWaiting(Context ctx, StackTraceElement[] jvmFrames) {
    Backtrace backtrace = new Backtrace(ctx, null, depthOf(ctx));
    backtrace.jvmStack = new Throwable();
    backtrace.jvmStack.setStackTrace(jvmFrames);
    return backtrace;
  }

  /** The program's own frames that the interpreter runs, innermost first. */
  public static List<KeptFrame> framesOf(Context ctx) {
    List<KeptFrame> kept = new ArrayList<>();
    for (Frame frame = ctx.frame; frame != null; frame = frame.caller) {
      if (!frame.replaced && !frame.body.code.core) {
        kept.add(new KeptFrame(frame, frame.location()));
      }
    }
    return kept;
  }

  private static int depthOf(Context ctx) {
    int depth = 0;
    for (Frame frame = ctx.frame; frame != null; frame = frame.caller) {
      depth++;
    }
    return depth;
  }

  /** At least so many of the first {@link #locations} of the running fiber, if it has them. */
  public static List<Location> innermost(Context ctx, int count) {
    return walk(ctx, count, true);
  }

  /** Where the program is. A builtin with a Frame asks that instead, which is quicker. */
  public static @Nullable SourceLocation currentLocation(Context ctx) {
    if (ctx.runtime.compiledFrames.isEmpty()) {
      Frame frame = ctx.frame;
      while (frame != null && frame.body.code.core) {
        frame = frame.caller;
      }
      return frame == null ? null : frame.location();
    }
    List<Location> top = walk(ctx, 1, false);
    return top.isEmpty() ? null : new SourceLocation(top.getFirst().path(), top.getFirst().line());
  }

  private static List<Location> walk(Context ctx, int count, boolean withBuiltins) {
    StackDecoder decoder = new StackDecoder(ctx.runtime, withBuiltins, ctx.framelessCall);
    return Walking.walk(
        stream -> {
          Iterator<StackWalker.StackFrame> frames = stream.iterator();
          Frame next = ctx.frame;
          while (decoder.locations.size() < count && !decoder.ended && frames.hasNext()) {
            if (decoder.add(frames.next()) && next != null) {
              decoder.addInterpreted(next.replaced ? null : next.body, next.pc);
              next = next.caller;
            }
          }
          return decoder.locations;
        });
  }

  /** Innermost first. The builtin that took the backtrace is among them, unless it is raise. */
  public List<Location> locations() {
    if (locations == null) {
      StackDecoder decoder = decoded();
      if (below != null) {
        decoder.addBelow(below.whole().decoded(), below.frame());
      }
      locations = decoder.locations;
    }
    return locations;
  }

  private StackDecoder decoded() {
    if (decoded == null) {
      StackDecoder decoder = new StackDecoder(runtime, true, frameless);
      decoder.addEntering(entering);
      StackTraceElement[] elements =
          jvmStack == null ? new StackTraceElement[0] : jvmStack.getStackTrace();
      if (overflow != null) {
        decoder.addLeft(overflow.getStackTrace(), elements);
      }
      int next = 0;
      for (int i = 0; i < elements.length + walked.size() && !decoder.ended; i++) {
        boolean interpreted =
            jvmStack == null ? decoder.add(walked.get(i)) : decoder.add(elements[i]);
        if (interpreted && next < bodies.length) {
          decoder.addInterpreted(bodies[next], pcs[next++]);
        }
      }
      // The JVM may have cut its trace short.
      while (next < bodies.length) {
        decoder.addInterpreted(bodies[next], pcs[next++]);
      }
      decoded = decoder;
    }
    return decoded;
  }
}
