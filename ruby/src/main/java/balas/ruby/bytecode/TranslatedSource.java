package balas.ruby.bytecode;

import balas.ruby.parse.ParseWarning;
import balas.ruby.parse.Source;
import java.util.List;

/**
 * A translated file or eval.
 *
 * @param dataOffset where the bytes after the {@code __END__} line start, or -1 without one
 */
public record TranslatedSource(
    Source source, Code code, int dataOffset, List<ParseWarning> warnings) {}
