package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.ruby_lang.prism.Loader;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.ParseResult;

/** Decodes a serialized tree. */
final class TreeLoader extends Loader {
  /** Each error may quote a very long line, and the later ones only follow from the first. */
  private static final int MAX_ERRORS = 100;

  private final byte[] tree;

  private TreeLoader(byte[] tree) {
    super(tree);
    this.tree = tree;
  }

  static ParsedSource decode(Source source, byte[] tree) {
    return new TreeLoader(tree).decode(source);
  }

  private ParsedSource decode(Source source) {
    ParseResult result = load();
    List<ParseResult.Error> errors = new ArrayList<>();
    for (ParseResult.Error error : result.errors) {
      if (errors.size() < MAX_ERRORS && !isForEscapedDelimiter(error, source.bytes())) {
        errors.add(
            new ParseResult.Error(error.type, repair(error.message), error.location, error.level));
      }
    }
    if (!errors.isEmpty()) {
      throw new SyntaxReport(source, encodingName).failure(errors);
    }
    List<ParseWarning> warnings = new ArrayList<>();
    for (ParseResult.Warning warning : result.warnings) {
      warnings.add(
          new ParseWarning(
              result.source.line(warning.location.startOffset),
              repair(warning.message),
              warning.level == ParseResult.WarningLevel.WARNING_VERBOSE));
    }
    int dataOffset =
        result.dataLocation == null
            ? -1
            : nextLine(source.bytes(), result.dataLocation.startOffset);
    return new ParsedSource(
        source,
        (Nodes.ProgramNode) (result.errors.length == 0 ? result.value : loadDespiteErrors()),
        result.source,
        encodingName,
        dataOffset,
        warnings);
  }

  /** The tree is there all the same, but the loader stops before it and offers no way on. */
  private Object loadDespiteErrors() {
    try {
      Method loadNode = Loader.class.getDeclaredMethod("loadNode");
      loadNode.setAccessible(true);
      return loadNode.invoke(this);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Prism's loader has changed", e);
    }
  }

  /** Prism reads messages as ASCII, though they quote names from the source. */
  private String repair(String message) {
    if (message.indexOf('\ufffd') < 0) {
      return message;
    }
    int start = new String(tree, US_ASCII).indexOf(message);
    return new String(tree, start, message.length(), UTF_8);
  }

  private static int nextLine(byte[] bytes, int offset) {
    int newline = new String(bytes, ISO_8859_1).indexOf('\n', offset);
    return newline < 0 ? bytes.length : newline + 1;
  }

  /**
   * Prism checks a regexp as it is written, where {@code %r!(?\!a)!} seems to have a bad option.
   * The regexp's own parser sees it without the backslash, and reports what is truly wrong.
   */
  private static boolean isForEscapedDelimiter(ParseResult.Error error, byte[] text) {
    int at = error.location.startOffset;
    return error.type == Nodes.ErrorType.REGEXP_PARSE_ERROR
        && at + 1 < text.length
        && text[at] == '\\'
        && "!=:~'#-".indexOf(text[at + 1]) >= 0;
  }
}
