package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.specific.UTF8Encoding;

/** The text that describes an exception, with its backtrace and its causes. */
public final class ErrorReport {
  static final RubySymbol DETAILED_MESSAGE = RubySymbol.of("detailed_message");

  private static final String BOLD = "\033[1m";
  private static final String BOLD_UNDERLINE = "\033[1;4m";
  private static final String RESET = "\033[m";

  /** How much of the two ends of an overflowed stack is shown. */
  private static final int OVERFLOW_HEAD = 8;

  private static final int OVERFLOW_TAIL = 4;

  private final Context ctx;
  private final boolean highlight;
  private final RubyHash options;
  private final RubyString out;

  private ErrorReport(Context ctx, boolean highlight, RubyHash options) {
    this.ctx = ctx;
    this.highlight = highlight;
    this.options = options;
    this.out = RubyString.of(ctx, "");
    options.put(ctx, RubySymbol.of("highlight"), highlight);
  }

  /** What is printed for an exception that nothing rescued. Ends in a newline. */
  public static RubyString fullMessage(Context ctx, RubyException exception) {
    ErrorReport report = new ErrorReport(ctx, false, RubyHash.create(ctx));
    report.writeAll(exception, false);
    return report.out;
  }

  /** {@code options} go to {@code detailed_message}. */
  static RubyString fullMessage(
      Context ctx, RubyException exception, boolean highlight, boolean reverse, RubyHash options) {
    ErrorReport report = new ErrorReport(ctx, highlight, options);
    report.writeAll(exception, reverse);
    return report.out;
  }

  /** The message with the class's name after its first line. */
  static RubyString detailedMessage(
      Context ctx, RubyException exception, RubyString message, boolean highlight) {
    RubyClass type = exception.realClass();
    // Latin-1 carries the bytes through unchanged, whatever their encoding.
    String text = new String(message.toBytes(), StandardCharsets.ISO_8859_1);
    String name =
        new String(
            type.displayName().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    StringBuilder result = new StringBuilder();
    if (text.isEmpty()) {
      String title =
          type == ctx.classes.error(ErrorClass.RUNTIME_ERROR) ? "unhandled exception" : name;
      result.append(highlight ? BOLD_UNDERLINE + title + RESET : title);
    } else {
      int lineEnd = text.indexOf('\n');
      result.append(highlight ? BOLD : "").append(text, 0, lineEnd < 0 ? text.length() : lineEnd);
      if (!name.startsWith("#")) {
        result
            .append(" (")
            .append(highlight ? BOLD_UNDERLINE + name + RESET + BOLD : name)
            .append(')');
      }
      result.append(highlight ? RESET : "");
      if (lineEnd >= 0 && (lineEnd < text.length() - 1 || name.startsWith("#"))) {
        for (String line : text.substring(lineEnd + 1).split("\n", -1)) {
          result.append('\n').append(highlight && !line.isEmpty() ? BOLD + line + RESET : line);
        }
      }
    }
    byte[] bytes = result.toString().getBytes(StandardCharsets.ISO_8859_1);
    return RubyString.of(
        ctx, bytes, message.isAscii() ? UTF8Encoding.INSTANCE : message.encoding());
  }

  private void writeAll(RubyException exception, boolean reverse) {
    List<RubyException> chain = new ArrayList<>();
    for (Object link = exception;
        link instanceof RubyException next && !chain.contains(next);
        link = next.cause) {
      chain.add(next);
    }
    if (reverse) {
      write((highlight ? BOLD + "Traceback" + RESET : "Traceback") + " (most recent call last):\n");
    }
    for (RubyException link : reverse ? chain.reversed() : chain) {
      if (link == exception || !ctx.isA(link, ctx.classes.error(ErrorClass.SYSTEM_EXIT))) {
        writeOne(link, reverse);
      }
    }
  }

  private void writeOne(RubyException exception, boolean reverse) {
    RubyArray lines =
        attempt(exception, Backtraces.BACKTRACE, Arguments.NONE) instanceof RubyArray array
            ? array
            : RubyArray.create(ctx);
    List<String> rest = abridge(exception, lines, reverse);
    if (reverse) {
      rest.reversed().forEach(this::write);
    }
    write((lines.size > 0 && lines.get(0) != NIL ? lines.get(0) : currentPlace()) + ": ");
    ErrorHint.loadFor(ctx, exception);
    Arguments keywords = new Arguments(new Object[] {options.copy(ctx)}, true);
    RubyString message = Convert.tryStr(ctx, attempt(exception, DETAILED_MESSAGE, keywords));
    if (message != null && message.length > 0) {
      out.appendBytes(message.bytes(), message.start, message.length);
      // CRuby ends a message of several lines with a newline even if it has one.
      if (message.toString().endsWith("\n")
          && message.toString().indexOf('\n') < message.toString().length() - 1) {
        write("\n");
      }
    } else {
      String name = exception.realClass().displayName();
      write(highlight ? BOLD_UNDERLINE + name + RESET : name);
    }
    endLine();
    if (!reverse) {
      rest.forEach(this::write);
    }
  }

  /** The lines to print after the first. */
  private List<String> abridge(RubyException exception, RubyArray lines, boolean numbered) {
    long limit = ExceptionSettings.of(ctx.runtime).backtraceLimit;
    long skipFrom = lines.size;
    long skipped = 0;
    if (limit >= 0 && lines.size > limit + 2) {
      skipFrom = limit + 1;
      skipped = lines.size - skipFrom;
    } else if (ctx.isA(exception, ctx.classes.error(ErrorClass.SYSTEM_STACK_ERROR))
        && lines.size > OVERFLOW_HEAD + OVERFLOW_TAIL + 6) {
      skipFrom = OVERFLOW_HEAD + 1;
      skipped = lines.size - skipFrom - OVERFLOW_TAIL;
    }
    int width = Integer.toString(lines.size).length();
    List<String> shown = new ArrayList<>();
    for (int i = 1; i < lines.size; i++) {
      if (i == skipFrom) {
        shown.add("\t ... " + skipped + " levels...\n");
      } else if (i < skipFrom || i >= skipFrom + skipped) {
        String number = numbered ? " ".repeat(width - Integer.toString(i).length()) + i + ": " : "";
        shown.add("\t" + number + "from " + lines.get(i) + "\n");
      }
    }
    return shown;
  }

  private Object currentPlace() {
    List<Backtrace.Location> stack = Backtrace.innermost(ctx, 1);
    if (stack.isEmpty()) {
      return ctx.runtime.globals.get("$0").get(ctx, null);
    }
    Backtrace.Location top = stack.getFirst();
    return new Backtrace.Location(
        top.path(), top.line(), top.baseLabel(), top.baseLabel(), top.body(), top.pc());
  }

  /** A report must come out even if the exception's own methods fail. */
  private Object attempt(RubyException exception, RubySymbol method, Arguments arguments) {
    try {
      return ctx.send(exception, method, arguments, null);
    } catch (RaiseException failed) {
      return NIL;
    }
  }

  private void endLine() {
    if (out.length > 0 && out.byteAt(out.length - 1) != '\n') {
      write("\n");
    }
  }

  private void write(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.appendBytes(bytes, 0, bytes.length);
  }
}
