package balas.ruby.runtime.error;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.SourceLocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Ruby stack at one moment, decoded only if someone looks. The JVM's own trace gives the order:
 * each interpreter activation in it takes the next recorded frame, compiled code has side tables,
 * and builtins are known by their Java names.
 */
public final class Backtrace {
  /** One line of a backtrace. A builtin has the path and line of its caller. */
  public record Location(String path, int line, String label, String baseLabel) {
    @Override
    public String toString() {
      return path + (line == 0 ? "" : ":" + line) + ":in '" + label + "'";
    }
  }

  private static final String INTERPRETER_CLASS = "balas.ruby.interpreter.Interpreter";
  private static final String INTERPRETER_METHOD = "run";
  private static final String FIBER_BOTTOM = "jdk.internal.vm.Continuation";

  private final RubyRuntime runtime;
  private final Throwable jvmStack = new Throwable();
  private final List<@Nullable Body> bodies = new ArrayList<>();

  /** A body, or the label of a builtin. */
  private final @Nullable Object entering;

  private int[] pcs = new int[16];
  private @Nullable List<Location> locations;

  private Backtrace(Context ctx, @Nullable Object entering) {
    this.runtime = ctx.runtime;
    this.entering = entering;
    for (Frame frame = ctx.frame; frame != null; frame = frame.caller) {
      if (bodies.size() == pcs.length) {
        pcs = Arrays.copyOf(pcs, 2 * pcs.length);
      }
      pcs[bodies.size()] = frame.pc;
      bodies.add(frame.replaced ? null : frame.body);
    }
  }

  /** The stack of the running fiber, whose context {@code ctx} must be. */
  public static Backtrace capture(Context ctx) {
    return new Backtrace(ctx, null);
  }

  /**
   * The stack of a fiber that is not running. Without its JVM frames, only interpreted code shows.
   */
  public static Backtrace ofWaiting(Context ctx, StackTraceElement[] jvmFrames) {
    Backtrace backtrace = new Backtrace(ctx, null);
    backtrace.jvmStack.setStackTrace(jvmFrames);
    return backtrace;
  }

  /** With one more frame on top, for a body that refused its arguments. */
  public static Backtrace captureEntering(Context ctx, Body body) {
    return new Backtrace(ctx, body);
  }

  public static Backtrace captureEntering(Context ctx, BuiltinMethod builtin) {
    return new Backtrace(ctx, builtin.label());
  }

  /** Where the program is. Takes microseconds: a builtin with a Frame asks that instead. */
  public static @Nullable SourceLocation currentLocation(Context ctx) {
    if (ctx.runtime.compiledFrames.isEmpty()) {
      Frame frame = ctx.frame;
      while (frame != null && frame.body.code.core) {
        frame = frame.caller;
      }
      return frame == null ? null : frame.location();
    }
    List<Location> all = capture(ctx).locations();
    return all.isEmpty() ? null : new SourceLocation(all.getFirst().path(), all.getFirst().line());
  }

  /** Innermost first. The builtin that took the backtrace is among them, unless it is raise. */
  public List<Location> locations() {
    if (locations == null) {
      locations = new Decoder().decode();
    }
    return locations;
  }

  private final class Decoder {
    private final List<Location> decoded = new ArrayList<>();

    /** Builtins that wait for the location of their caller. */
    private final List<String> builtins = new ArrayList<>();

    List<Location> decode() {
      if (entering instanceof Body body) {
        add(body, -1);
      } else if (entering instanceof String label) {
        builtins.add(label);
      }
      int next = 0;
      String lastBuiltin = null;
      for (StackTraceElement element : jvmStack.getStackTrace()) {
        String builtin = runtime.builtins.labelOf(element);
        if (builtin != null) {
          // Of builtins that call one another directly, only the outermost was called by Ruby.
          if (lastBuiltin != null) {
            builtins.removeLast();
          }
          builtins.add(builtin);
          lastBuiltin = builtin;
        } else if (element.getClassName().equals(FIBER_BOTTOM)) {
          break;
        } else if (element.getClassName().equals(INTERPRETER_CLASS)
            && element.getMethodName().equals(INTERPRETER_METHOD)) {
          lastBuiltin = null;
          addInterpreted(next++);
        } else if (element.getClassName().endsWith("_Builtins")) {
          // The invoker stands for a builtin whose arguments it is still converting.
          String unentered = lastBuiltin == null ? runtime.builtins.labelOfInvoker(element) : null;
          if (unentered != null) {
            builtins.add(unentered);
          }
          lastBuiltin = null;
        } else {
          for (CompiledFrames.Position at = runtime.compiledFrames.positionOf(element);
              at != null;
              at = at.caller()) {
            lastBuiltin = null;
            add(at.body(), at.pc());
          }
        }
      }
      // The JVM may have cut its trace short.
      while (next < bodies.size()) {
        addInterpreted(next++);
      }
      return decoded;
    }

    private void addInterpreted(int index) {
      Body body = index < bodies.size() ? bodies.get(index) : null;
      if (body != null) {
        add(body, pcs[index]);
      }
    }

    private void add(Body body, int pc) {
      Code code = body.code;
      if (code.core) {
        if (code.kind == Code.Kind.METHOD) {
          builtins.add(body.label());
        }
        return;
      }
      String path = code.origin.path();
      int line = code.lineAt(pc);
      for (String builtin : builtins) {
        if (!isFrameless(builtin)) {
          decoded.add(
              new Location(
                  path,
                  line,
                  builtin,
                  builtin.substring(Math.max(builtin.indexOf('#'), builtin.indexOf('.')) + 1)));
        }
      }
      builtins.clear();
      decoded.add(new Location(path, line, body.label(), body.baseLabel()));
    }

    private static boolean isFrameless(String label) {
      return switch (label) {
        case "Kernel#raise",
            "Class#new",
            "Proc#call",
            "Kernel#send",
            "BasicObject#__send__",
            "BasicObject#method_missing",
            "Module#const_missing" ->
            true;
        default -> false;
      };
    }
  }
}
