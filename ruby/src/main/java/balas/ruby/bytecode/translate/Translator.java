package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.parse.ParsedSource;
import java.util.List;
import org.jcodings.Encoding;
import org.ruby_lang.prism.Nodes;

/** The way in: bytecode for a file or an eval. Methods are translated when first called. */
public final class Translator {
  private Translator() {}

  /** {@code label} is what backtraces call it, such as "&lt;main&gt;". */
  public static Code script(ParsedSource parsed, Encoding encoding, String label, boolean core) {
    return program(
        new SourceFile(parsed, encoding, core), new Scope(Code.Kind.SCRIPT, null), label);
  }

  /** {@code surroundings} are the bodies whose locals it sees, outermost first. */
  public static Code eval(ParsedSource parsed, Encoding encoding, List<Code> surroundings) {
    Scope outer = null;
    for (Code code : surroundings) {
      outer = Scope.of(code, outer);
    }
    return program(
        new SourceFile(parsed, encoding, false), new Scope(Code.Kind.EVAL, outer), "eval");
  }

  private static Code program(SourceFile file, Scope scope, String label) {
    Nodes.ProgramNode root = file.parsed().root();
    Unit unit = new Unit(file, scope, label, file.parsed().source().firstLine());
    unit.declareLocals(root.locals);
    hoistBeginBlocks(unit, root.statements);
    return unit.finish(root, root.statements);
  }

  /** They are top-level statements, or under {@code -n} those of the loop around the program. */
  private static void hoistBeginBlocks(Unit unit, Nodes.StatementsNode statements) {
    for (Nodes.Node statement : statements.body) {
      if (statement instanceof Nodes.PreExecutionNode begin) {
        unit.effect(begin.statements);
      } else if (statement instanceof Nodes.WhileNode loop && loop.statements != null) {
        hoistBeginBlocks(unit, loop.statements);
      }
    }
  }
}
