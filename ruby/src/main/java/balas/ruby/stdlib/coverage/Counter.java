package balas.ruby.stdlib.coverage;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Probe;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.BlockProc;
import org.jspecify.annotations.Nullable;

/** What stands for a {@link Probe} in running code. */
public final class Counter {
  final Probe probe;
  final FileCounts file;
  long count;

  Counter(Probe probe, FileCounts file) {
    this.probe = probe;
    this.file = file;
  }

  @Primitive("count_run")
  public static void countRun(Counter counter) {
    if (counter.file.measurement.running && counter.count++ == 0) {
      counter.file.reached(counter);
    }
  }

  /** A block counts only when it runs as a method. */
  @Primitive("count_call")
  public static void countCall(Counter counter, Frame frame) {
    RubyMethod method = counter.file.measurement.running ? frame.method() : null;
    if (method != null && codeOf(method) == frame.body.code) {
      counter.file.addCalls(method, counter, 1);
    }
  }

  /** The counter at the start of a method, if it has one. */
  static @Nullable Counter entering(RubyMethod method) {
    Code code = codeOf(method);
    for (int i = 0; code != null && i < code.constants.length; i++) {
      if (code.constants[i] instanceof Counter counter && counter.probe instanceof Probe.Entry) {
        return counter;
      }
    }
    return null;
  }

  private static @Nullable Code codeOf(RubyMethod method) {
    return switch (method) {
      case InterpretedMethod written -> written.source.get();
      case ProcMethod made when made.proc instanceof BlockProc block -> block.body.code;
      default -> null;
    };
  }
}
