package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.literal.EncodingNames;
import balas.ruby.parse.ParsedSource;
import java.util.List;
import java.util.Set;
import org.ruby_lang.prism.Nodes;

/** The way in: bytecode for a file or an eval. */
public final class Translator {
  private Translator() {}

  /** {@code label} is what backtraces call it, such as "&lt;main&gt;". */
  public static TranslatedSource script(ParsedSource parsed, String label, boolean core) {
    return program(parsed, core, new Scope(Code.Kind.SCRIPT, null), label, Set.of());
  }

  /** As {@link #script}, with probes for {@code targets}. */
  public static TranslatedSource file(
      ParsedSource parsed, String label, Set<Probe.Target> targets) {
    return program(parsed, false, new Scope(Code.Kind.SCRIPT, null), label, targets);
  }

  /** {@code surroundings} are the bodies whose locals it sees, outermost first. */
  public static TranslatedSource eval(
      ParsedSource parsed, List<Code> surroundings, Set<Probe.Target> targets) {
    Scope outer = null;
    for (Code code : surroundings) {
      outer = Scope.of(code, outer);
    }
    return program(parsed, false, new Scope(Code.Kind.EVAL, outer), "eval", targets);
  }

  private static TranslatedSource program(
      ParsedSource parsed, boolean core, Scope scope, String label, Set<Probe.Target> targets) {
    SourceFile file =
        new SourceFile(parsed, EncodingNames.find(parsed.encodingName()), core, null)
            .probedFor(targets);
    Nodes.ProgramNode root = parsed.root();
    Unit unit = new Unit(file, scope, label, parsed.source().firstLine());
    unit.declareLocals(root.locals);
    hoistBeginBlocks(unit, root.statements);
    Code code = unit.finish(root, root.statements);
    return new TranslatedSource(parsed.source(), code, parsed.dataOffset(), parsed.warnings());
  }

  /** They are top-level statements, or under {@code -n} those of the loop around the program. */
  private static void hoistBeginBlocks(Unit unit, Nodes.StatementsNode statements) {
    for (Nodes.Node statement : statements.body) {
      if (statement instanceof Nodes.PreExecutionNode begin) {
        if (begin.statements != null) {
          hoistBeginBlocks(unit, begin.statements);
        }
        unit.effect(begin.statements);
      } else if (statement instanceof Nodes.WhileNode loop && loop.statements != null) {
        hoistBeginBlocks(unit, loop.statements);
      }
    }
  }
}
