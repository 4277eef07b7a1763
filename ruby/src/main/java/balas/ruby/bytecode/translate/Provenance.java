package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParsedSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes.Node;

/**
 * Finds the node that an instruction was made from. Code keeps only lines, since a table of nodes
 * would cost every program memory and time for the sake of a rare error. So the text is translated
 * again, and the body that comes out the same is watched.
 */
public final class Provenance {
  private final Code wanted;
  private final int pc;
  private final Map<Unit, Node> innermost = new IdentityHashMap<>();
  private final List<Node> found = new ArrayList<>();

  private Provenance(Code wanted, int pc) {
    this.wanted = wanted;
    this.pc = pc;
  }

  /**
   * Null unless just one body of the text is like {@code code}.
   *
   * @param pc negative for the definition of the body itself
   */
  public static @Nullable Node nodeAt(ParsedSource parsed, Code code, int pc) {
    Provenance search = new Provenance(code, pc);
    Translator.watched(parsed, search);
    return search.found.stream().distinct().count() == 1 ? search.found.getFirst() : null;
  }

  /** A node is heard of after those inside it. */
  void translated(Unit unit, Node node, int start) {
    if (start <= pc && pc < unit.out.position()) {
      innermost.putIfAbsent(unit, node);
    }
  }

  void finished(Unit unit, Node whole, Code code) {
    Node node = pc < 0 ? whole : innermost.get(unit);
    if (node != null
        && code.kind == wanted.kind
        && code.origin.line() == wanted.origin.line()
        && Arrays.equals(code.instructions, wanted.instructions)
        && namesIn(code).equals(namesIn(wanted))) {
      found.add(node);
    }
  }

  private static List<Object> namesIn(Code code) {
    return Arrays.stream(code.siteInfo)
        .filter(site -> site instanceof CallInfo || site instanceof RubySymbol)
        .toList();
  }
}
