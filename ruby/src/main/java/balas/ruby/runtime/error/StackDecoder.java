package balas.ruby.runtime.error;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.FramelessCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the lines of a backtrace from the JVM's frames, innermost first. Each activation of the
 * interpreter stands for the next of its own frames, compiled code has side tables, and builtins
 * are known by their Java names.
 */
final class StackDecoder {
  private static final String INTERPRETER = "balas.ruby.interpreter.Interpreter";
  private static final String FRAMELESS = FramelessCall.class.getName();
  private static final String FIBER_BOTTOM = "jdk.internal.vm.Continuation";

  /** What has been added: a place in a body, or else a builtin's label. */
  private record Item(@Nullable Body body, int pc, String builtin) {}

  final List<Backtrace.Location> locations = new ArrayList<>();

  /** Whether the bottom of the fiber's stack has been met. */
  boolean ended;

  private final RubyRuntime runtime;
  private final boolean withBuiltins;
  private final List<Item> items = new ArrayList<>();

  /** For each interpreted frame, how many items there were once it had been added. */
  private final List<Integer> ends = new ArrayList<>();

  /** Builtins that wait for the location of their caller. */
  private final List<String> waiting = new ArrayList<>();

  private boolean inBuiltin;

  /** The innermost that has not been met yet. */
  private @Nullable FramelessCall frameless;

  StackDecoder(RubyRuntime runtime, boolean withBuiltins, @Nullable FramelessCall frameless) {
    this.frameless = frameless;
    this.runtime = runtime;
    this.withBuiltins = withBuiltins;
  }

  static boolean isInterpreter(String className) {
    return className.equals(INTERPRETER);
  }

  /** A body or a builtin's label, if there is one that has no frame yet. */
  void addEntering(@Nullable Object entering) {
    if (entering instanceof Body body) {
      addPlace(body, -1);
    } else if (entering instanceof String label) {
      addBuiltin(label);
    }
  }

  /** As for an element, which is slow to make, and so is made only of a frame that may matter. */
  boolean add(StackWalker.StackFrame frame) {
    String type = frame.getClassName();
    if (withBuiltins && runtime.builtins.isHolder(type)) {
      addNamed(runtime.builtins.labelOf(type, frame.getMethodName()));
    } else if (withBuiltins && type.equals(FRAMELESS)) {
      addFrameless();
    } else if (isInvoker(type) && (inBuiltin || !withBuiltins)) {
      inBuiltin = false;
    } else if (isInvoker(type) || runtime.compiledFrames.has(type) || type.equals(FIBER_BOTTOM)) {
      add(frame.toStackTraceElement());
    }
    return isInterpreter(type);
  }

  /** True if it is the interpreter's, when {@link #addInterpreted} must follow. */
  boolean add(StackTraceElement element) {
    String type = element.getClassName();
    if (runtime.builtins.isHolder(type)) {
      addNamed(runtime.builtins.labelOf(type, element.getMethodName()));
    } else if (type.equals(FRAMELESS)) {
      addFrameless();
    } else if (isInvoker(type)) {
      // The invoker stands for a builtin whose arguments it is still converting.
      String unentered = inBuiltin ? null : runtime.builtins.labelOfInvoker(element);
      if (unentered != null) {
        addBuiltin(unentered);
      }
      inBuiltin = false;
    } else {
      ended = type.equals(FIBER_BOTTOM);
      for (CompiledFrames.Position at = runtime.compiledFrames.positionOf(element);
          at != null;
          at = at.caller()) {
        addPlace(at.body(), at.pc());
      }
    }
    return isInterpreter(type);
  }

  /** Adds the builtins and compiled code of a stack that has since shrunk to {@code later}. */
  void addLeft(StackTraceElement[] earlier, StackTraceElement[] later) {
    int left = earlier.length;
    for (int i = later.length - 1;
        i >= 0 && left > 0 && isSameMethod(earlier[left - 1], later[i]);
        i--) {
      left--;
    }
    for (int i = 0; i < left && !ended; i++) {
      add(earlier[i]);
    }
    ended = false;
  }

  private static boolean isSameMethod(StackTraceElement one, StackTraceElement other) {
    return one.getClassName().equals(other.getClassName())
        && one.getMethodName().equals(other.getMethodName());
  }

  private static boolean isInvoker(String className) {
    return className.endsWith("_Builtins");
  }

  private void addFrameless() {
    if (frameless != null) {
      addEntering(frameless.label());
      frameless = frameless.outer();
      inBuiltin = false;
    }
  }

  private void addNamed(@Nullable String builtin) {
    if (builtin != null) {
      // Of builtins that call one another directly, only the outermost was called by Ruby.
      if (inBuiltin) {
        waiting.removeLast();
        items.removeLast();
      }
      addBuiltin(builtin);
      inBuiltin = true;
    }
  }

  /** No body is given for a frame that compiled code has taken over. */
  void addInterpreted(@Nullable Body body, int pc) {
    inBuiltin = false;
    if (body != null) {
      addPlace(body, pc);
    }
    ends.add(items.size());
  }

  /** Adds all that the other had after its interpreted frame of that number. */
  void addBelow(StackDecoder other, int frame) {
    for (Item item : other.items.subList(other.ends.get(frame), other.items.size())) {
      if (item.body() != null) {
        addPlace(item.body(), item.pc());
      } else {
        addBuiltin(item.builtin());
      }
    }
  }

  private void addBuiltin(String label) {
    items.add(new Item(null, 0, label));
    waiting.add(label);
  }

  private void addPlace(Body body, int pc) {
    inBuiltin = false;
    items.add(new Item(body, pc, ""));
    Code code = body.code;
    if (code.core) {
      if (code.kind == Code.Kind.METHOD) {
        waiting.add(body.label());
      }
      return;
    }
    String path = code.origin.path();
    int line = code.lineAt(pc);
    for (String builtin : waiting) {
      if (!isUnlisted(builtin)) {
        String base = builtin.substring(Math.max(builtin.indexOf('#'), builtin.indexOf('.')) + 1);
        locations.add(new Backtrace.Location(path, line, builtin, base, body, pc));
      }
    }
    waiting.clear();
    locations.add(new Backtrace.Location(path, line, body.label(), body.baseLabel(), body, pc));
  }

  private static boolean isUnlisted(String label) {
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
