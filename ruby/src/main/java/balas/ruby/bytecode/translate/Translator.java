package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.parse.ParsedSource;
import java.util.List;
import java.util.Set;
import org.ruby_lang.prism.Nodes;

/** The way in: bytecode for a file or an eval. */
public final class Translator {
  private Translator() {}

  /** {@code label} is what backtraces call it, such as "&lt;main&gt;". */
  public static TranslatedSource script(ParsedSource parsed, String label, boolean core) {
    return program(SourceFile.of(parsed, core, null), new Scope(Code.Kind.SCRIPT, null), label);
  }

  /** As {@link #script}, with probes for {@code targets}. */
  public static TranslatedSource file(
      ParsedSource parsed, String label, Set<Probe.Target> targets) {
    SourceFile file = SourceFile.of(parsed, false, null).probedFor(targets);
    return program(file, new Scope(Code.Kind.SCRIPT, null), label);
  }

  static void watched(ParsedSource parsed, Provenance watcher) {
    program(SourceFile.of(parsed, false, watcher), new Scope(Code.Kind.SCRIPT, null), "");
  }

  /** {@code surroundings} are the bodies whose locals it sees, outermost first. */
  public static TranslatedSource eval(
      ParsedSource parsed, List<Code> surroundings, Set<Probe.Target> targets) {
    Scope outer = null;
    for (Code code : surroundings) {
      outer = Scope.of(code, outer);
    }
    SourceFile file = SourceFile.of(parsed, false, null).probedFor(targets);
    return program(file, new Scope(Code.Kind.EVAL, outer), "eval");
  }

  private static TranslatedSource program(SourceFile file, Scope scope, String label) {
    ParsedSource parsed = file.parsed();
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
