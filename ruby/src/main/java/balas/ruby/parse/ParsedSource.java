package balas.ruby.parse;

import java.util.List;
import org.ruby_lang.prism.Nodes;

/**
 * A syntax tree.
 *
 * @param dataOffset where the bytes after the {@code __END__} line start, or -1 without one
 */
public record ParsedSource(
    Source source,
    Nodes.ProgramNode root,
    Nodes.Source lines,
    String encodingName,
    int dataOffset,
    List<ParseWarning> warnings) {}
