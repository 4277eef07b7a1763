package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlVersionException;

/** Words the parser's complaints as CRuby's Psych::SyntaxError does. */
final class SyntaxErrors {
  private static final String BAD_CODE = "found invalid Unicode character escape code";

  /**
   * A pattern for the start of a complaint, and CRuby's wording of it. The first that fits is
   * taken.
   */
  private static final String[][] PROBLEMS = {
    {"mapping values are not", "mapping values are not allowed in this context"},
    {"mapping keys are not", "mapping keys are not allowed in this context"},
    {"sequence entries are not", "block sequence entries are not allowed in this context"},
    {"expected <block end>", "did not find expected key"},
    {"expected ',' or ']'", "did not find expected ',' or ']'"},
    {"expected ',' or '\\}'", "did not find expected ',' or '}'"},
    {"expected the node content", "did not find expected node content"},
    {"expected '<document start>'", "did not find expected <document start>"},
    {"expected indentation indicator", "found an indentation indicator equal to 0"},
    {"expected chomping or", "did not find expected comment or line break"},
    {"expected a comment or", "did not find expected comment or line break"},
    {"expected escape sequence", "did not find expected hexdecimal number"},
    {"unexpected character found", "did not find expected alphabetic or numeric character"},
    {"expected ' ', but", "did not find expected whitespace or line break"},
    {"expected URI escape", "did not find URI escaped octet"},
    {"found character", "found character that cannot start any token"},
    {"found unknown escape character \\w{8}", BAD_CODE},
    {"found unknown escape", "found unknown escape character"},
    {"found undefined tag handle", "found undefined tag handle"},
    {"found unexpected document", "found unexpected document indicator"},
  };

  private SyntaxErrors() {}

  static RaiseException of(Context ctx, Object path, String text, YamlEngineException failure) {
    if (failure instanceof ReaderException unreadable) {
      String before = text.substring(0, Math.max(0, text.indexOf(unreadable.getCodePoint())));
      int offset = before.getBytes(StandardCharsets.UTF_8).length;
      return make(ctx, path, null, offset, "control characters are not allowed", "");
    } else if (failure instanceof MarkedYamlEngineException marked) {
      String context = Objects.requireNonNullElse(marked.getContext(), "");
      Mark mark = marked.getContextMark().or(marked::getProblemMark).orElse(null);
      String problem =
          context.endsWith("block collection")
              ? "did not find expected '-' indicator"
              : reword(marked.getProblem());
      mark = problem.endsWith("<document start>") ? null : mark;
      return make(ctx, path, mark, 0, problem, context.replace("scanning a double-", "parsing a "));
    }
    String problem =
        failure instanceof YamlVersionException
            ? "found incompatible YAML document"
            : String.valueOf(failure.getMessage());
    return make(ctx, path, null, 0, problem, "");
  }

  /** The scanner lets some bad numeric escapes through to the JDK. */
  static RaiseException ofEscape(Context ctx, Object path, @Nullable Mark mark) {
    return make(ctx, path, mark, 0, BAD_CODE, "while parsing a quoted scalar");
  }

  static RaiseException ofBytes(Context ctx, Object path, RubyString bytes, int offset) {
    int width = Integer.numberOfLeadingZeros(~(bytes.byteAt(offset) << 24));
    if (width < 2 || width > 4) {
      return make(ctx, path, null, offset, "invalid leading UTF-8 octet", "");
    }
    return offset + width > bytes.length
        ? make(ctx, path, null, offset, "incomplete UTF-8 octet sequence", "")
        : make(ctx, path, null, offset + 1, "invalid trailing UTF-8 octet", "");
  }

  private static String reword(String problem) {
    for (String[] pair : PROBLEMS) {
      if (problem.matches("(?s)" + pair[0] + ".*")) {
        return pair[1];
      }
    }
    return problem;
  }

  private static RaiseException make(
      Context ctx, Object path, @Nullable Mark mark, long offset, String problem, String context) {
    RubyException error =
        (RubyException)
            ctx.send(
                ctx.constant("Psych::SyntaxError"),
                "new",
                path,
                mark == null ? 1L : mark.getLine() + 1L,
                mark == null ? 1L : mark.getColumn() + 1L,
                offset,
                RubyString.of(ctx, problem),
                context.isEmpty() ? NIL : RubyString.of(ctx, context));
    error.cause = ctx.currentException;
    error.backtrace = Backtrace.capture(ctx);
    return new RaiseException(error);
  }
}
