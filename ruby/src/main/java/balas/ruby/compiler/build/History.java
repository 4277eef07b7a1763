package balas.ruby.compiler.build;

import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.runtime.call.Body;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the compiler has learned of one body from the code that it has had to throw away. */
public final class History {
  private final Set<Bet> lostBets = new HashSet<>();
  private @Nullable CodeFacts facts;

  public static History of(Body body) {
    if (body.compilerState instanceof History known) {
      return known;
    }
    History fresh = new History();
    body.compilerState = fresh;
    return fresh;
  }

  /** Where the compiler's driver keeps its own notes on the body. */
  public @Nullable Object driverState;

  public void lose(Bet bet) {
    lostBets.add(bet);
  }

  boolean hasLost(Bet bet) {
    return lostBets.contains(bet);
  }

  boolean hasLostAnywhere(ExitReason reason, int evidence) {
    return lostBets.stream()
        .anyMatch(lost -> lost.reason() == reason && lost.evidence() == evidence);
  }

  /** On any evidence. */
  boolean hasLostLike(Bet bet) {
    return lostBets.stream()
        .anyMatch(lost -> lost.pc() == bet.pc() && lost.reason() == bet.reason());
  }

  CodeFacts facts(Code code) {
    if (facts == null) {
      facts = new CodeFacts(code);
    }
    return facts;
  }
}
