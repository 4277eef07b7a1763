package balas.ruby.compiler.explain;

import balas.jit.journal.Version;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.literal.RubySymbol;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Puts a lost bet into words. */
public final class Exits {
  private static final Set<ExitReason> ABOUT_TYPES =
      Set.of(ExitReason.TYPE, ExitReason.SHAPE, ExitReason.STORAGE);

  private Exits() {}

  /** Call before the interpreter resumes: the profile's change from then on is what went wrong. */
  public static Supplier<Version.Explanation> explain(Bet bet) {
    boolean aboutTypes = ABOUT_TYPES.contains(bet.reason());
    String before = aboutTypes ? TypesSeen.at(bet.body(), bet.pc()) : null;
    return () -> {
      String since = aboutTypes ? TypesSeen.at(bet.body(), bet.pc()) : null;
      return bet.reason()
          .explain(operation(bet), Objects.equals(before, since) ? null : before, since);
    };
  }

  private static String operation(Bet bet) {
    Code code = bet.body().code;
    if (code.core) {
      return "`" + bet.body().label() + "`";
    }
    Opcode opcode = Opcode.at(code.instructions, bet.pc());
    int site = Opcode.site(code.instructions, bet.pc());
    Object about = site < 0 ? null : code.siteInfo[site];
    return switch (opcode) {
      case IF_TRUTHY, IF_FALSY, IF_NIL -> "A condition";
      case IF_GIVEN -> "An optional argument";
      case YIELD -> "`yield`";
      case SUPER -> "`super`";
      case PRIMITIVE -> "An expression";
      default ->
          about instanceof CallInfo call
              ? "`" + call.name() + "`"
              : about instanceof RubySymbol name ? "`" + name + "`" : "An expression";
    };
  }
}
