package balas.ruby.compiler.graph;

import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.runtime.Hints;
import balas.ruby.runtime.call.Body;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler has learned of one body from its exits. The places that keep meeting new shapes
 * are remembered between runs, by the body's name and code.
 */
public final class History {
  private static final int HINT_KIND = -1;

  /** A place that has lost so many bets on shapes has no end of them. */
  private static final int SHAPE_LOSSES = 4;

  private final Body body;
  private final Set<Bet> lostBets = new HashSet<>();
  private final Set<Integer> restlessPlaces = new TreeSet<>();
  private @Nullable Long hintKey;
  private @Nullable CodeFacts facts;

  /** The calls and loop turns that its quick code may run before it counts as hot. */
  public int fuel;

  /** Whether quick code has proved too little for it. */
  public boolean promoted;

  /** Where the compiler's driver keeps its own notes on the body. */
  public @Nullable Object driverState;

  private History(Body body) {
    this.body = body;
  }

  public static History of(Body body) {
    if (body.compilerState instanceof History known) {
      return known;
    }
    History fresh = new History(body);
    body.compilerState = fresh;
    return fresh;
  }

  public void lose(Bet bet) {
    if (lostBets.add(bet) && bet.reason() == ExitReason.SHAPE && lossesLike(bet) >= SHAPE_LOSSES) {
      long key = recall();
      restlessPlaces.add(bet.pc());
      body.runtime.hints.put(key, restlessPlaces.stream().mapToInt(pc -> pc).toArray());
    }
  }

  boolean hasLost(Bet bet) {
    recall();
    return lostBets.contains(bet)
        || (bet.reason() == ExitReason.SHAPE && restlessPlaces.contains(bet.pc()));
  }

  public boolean hasLostAnywhere(ExitReason reason, int evidence) {
    return lostBets.stream()
        .anyMatch(lost -> lost.reason() == reason && lost.evidence() == evidence);
  }

  /** On any evidence. */
  boolean hasLostLike(Bet bet) {
    return lossesLike(bet) > 0;
  }

  private long lossesLike(Bet bet) {
    return lostBets.stream()
        .filter(lost -> lost.pc() == bet.pc() && lost.reason() == bet.reason())
        .count();
  }

  /** Takes in what earlier runs found, once. Returns the key that it is under. */
  private long recall() {
    if (hintKey == null) {
      Code code = body.code;
      byte[] name = code.toString().getBytes(StandardCharsets.UTF_8);
      hintKey = Hints.key(HINT_KIND, name, 0, name.length) + Arrays.hashCode(code.instructions);
      // Core's iterators meet other shapes for each of their callers.
      int[] places = code.core ? null : body.runtime.hints.get(hintKey);
      for (int i = 0; places != null && i < places.length; i++) {
        restlessPlaces.add(places[i]);
      }
    }
    return hintKey;
  }

  public CodeFacts facts(Code code) {
    if (facts == null) {
      facts = new CodeFacts(code);
    }
    return facts;
  }
}
