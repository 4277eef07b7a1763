package balas.cli;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.ErrorReport;
import balas.ruby.core.io.OpenStreams;
import balas.ruby.core.thread.Stopping;
import balas.ruby.core.thread.Termination;
import balas.ruby.host.Streams;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Reads entries, evaluates them at the top level and prints their values. */
final class Repl {
  static final String PATH = "(repl)";

  private static final RubySymbol LAST_VALUE = RubySymbol.of("_");

  /** How the parser says that the text stopped too early, and that it went wrong before that. */
  private static final Pattern CUT_SHORT =
      Pattern.compile(
          "\\^~* .*(end-of-input|end of file|unterminated|expected a.* (to close|closing|matching))");

  private static final Pattern WRONG_TOKEN = Pattern.compile("\\^~* unexpected (?!end-of-input)");

  private final Context ctx;
  private final RubyBinding binding;
  private final Stopping stopping;
  private int line = 1;
  private boolean evaluating;
  private boolean interrupted;

  private Repl(Context ctx) {
    this.ctx = ctx;
    this.binding = (RubyBinding) ctx.constant("TOPLEVEL_BINDING");
    this.stopping = new Stopping(ctx.runtime);
    LongWork.bind(ctx.runtime);
    binding.set(LAST_VALUE, NIL);
  }

  static void run(Context ctx) {
    Repl repl = new Repl(ctx);
    Streams streams = ctx.runtime.host.posix().streams();
    if (streams.isTerminal(0) && streams.isTerminal(1)) {
      // No Ruby code runs at the prompt to raise these, and a closed terminal must end the process.
      for (String signal : List.of("HUP", "TERM")) {
        ctx.send(ctx.constant("Signal"), "trap", repl.text(signal), repl.text("SYSTEM_DEFAULT"));
      }
      try (Prompt prompt = new Prompt(repl, new Completion(ctx, repl.binding), ctx.runtime.host)) {
        repl.evaluateAll(prompt::read);
      } catch (IOException e) {
        throw ctx.errors.raise("IOError", "cannot use the terminal: " + e.getMessage());
      }
    } else {
      repl.evaluateAll(repl::readPlainly);
    }
  }

  private void evaluateAll(Supplier<@Nullable String> entries) {
    while (true) {
      OpenStreams.of(ctx.runtime).flushAll(ctx);
      String entry = entries.get();
      if (entry == null) {
        return;
      } else if (!entry.isBlank()) {
        evaluate(entry);
      }
      line += Math.max(1, (int) entry.lines().count());
    }
  }

  private @Nullable String readPlainly() {
    StringBuilder entry = new StringBuilder();
    while (ctx.send(ctx.constant("STDIN"), "gets") instanceof RubyString text) {
      if (isComplete(entry.append(text).toString())) {
        break;
      }
    }
    return entry.isEmpty() ? null : entry.toString();
  }

  /** False if more lines could make it Ruby. */
  boolean isComplete(String entry) {
    Object verbose = ctx.runtime.verbose;
    ctx.runtime.verbose = NIL; // Its warnings come when it is evaluated.
    try {
      ctx.runtime.evaluator.compile(ctx, source(entry), UTF8Encoding.INSTANCE, binding);
      return true;
    } catch (RaiseException error) {
      String message = error.exception.message.toString();
      return !CUT_SHORT.matcher(message).find() || WRONG_TOKEN.matcher(message).find();
    } finally {
      ctx.runtime.verbose = verbose;
    }
  }

  private void evaluate(String entry) {
    setEvaluating(true);
    try {
      Object value = ctx.runtime.evaluator.eval(ctx, source(entry), UTF8Encoding.INSTANCE, binding);
      binding.set(LAST_VALUE, value);
      ctx.send(
          ctx.constant("STDOUT"), "write", text("=> "), Values.inspect(ctx, value), text("\n"));
    } catch (RuntimeException | Error thrown) {
      setEvaluating(false);
      report(Termination.atBottom(ctx, thrown));
    } finally {
      setEvaluating(false);
    }
  }

  private void report(Unwind unwind) {
    OpenStreams.of(ctx.runtime).flushAll(ctx);
    ctx.currentException = NIL;
    if (unwind instanceof Termination) {
      ctx.runtime.report("\nInterrupted\n");
    } else if (unwind instanceof RaiseException raised
        && !raised.isA(ctx, ErrorClass.SYSTEM_EXIT)
        && (raised.isA(ctx, ErrorClass.INTERRUPT)
            || !raised.isA(ctx, ErrorClass.SIGNAL_EXCEPTION))) {
      ctx.runtime.report(
          ErrorReport.fullMessage(ctx, raised.exception).toString().stripTrailing() + "\n");
    } else {
      throw unwind;
    }
  }

  private synchronized void setEvaluating(boolean now) {
    evaluating = now;
    if (interrupted) {
      interrupted = false;
      stopping.cancel();
    }
  }

  /** Stops the entry that is running. A second call stops its {@code ensure} clauses too. */
  synchronized void interrupt() {
    if (interrupted) {
      stopping.insist();
    } else if (evaluating) {
      interrupted = true;
      stopping.begin();
    }
  }

  private Source source(String entry) {
    return new Source(PATH, entry.getBytes(StandardCharsets.UTF_8), line);
  }

  private RubyString text(String text) {
    return RubyString.of(ctx, text);
  }
}
