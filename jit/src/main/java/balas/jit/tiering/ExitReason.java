package balas.jit.tiering;

import balas.jit.journal.Version;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Why compiled code went back to the interpreter, and what the program's author can do about it.
 */
public enum ExitReason {
  UNREACHED(
      "%s led to code that had never run",
      "Nothing to do: code is compiled only once it has run, and the next version has this part."),
  TYPE(
      "%s met a value of a new type",
      "Keep to one type here if you can. A sum of floats that starts at 0, not 0.0, has two."),
  SHAPE(
      "%s met an object of a new class, or with other instance variables",
      "Keep the classes at one call few, and assign all instance variables when an object is made."),
  TARGET(
      "%s did not reach the block, method or name that it had always reached",
      "Shared code that is given many different blocks or names cannot inline them."),
  OVERFLOW(
      "%s gave an integer too big for its slot, or divided by zero",
      "Integers past 64 bits are allocated. Mask or reduce a value earlier to keep it small."),
  BOUNDS(
      "%s was given an index, a length or a number outside the range seen so far",
      "Size an array before the loop that fills it, and do not read past its end."),
  STORAGE(
      "%s met an array that holds another kind of element, or is shared or frozen",
      "An array of only integers or only floats is stored unboxed. One nil in it ends that."),
  LOOP_TYPE(
      "A variable changed its type in this loop",
      "Give the variable a first value of the type that it will have, such as 0.0 for a float."),
  SIGNATURE(
      "%s passed or returned a value that did not fit the unboxed call",
      "Have the method take and return one type of number, and not sometimes nil."),
  FRAME(
      "%s reached a method that reads its caller's variables",
      "Move such calls, as of `eval` or `binding`, out of hot code: they put its locals on the heap."),
  HANDLER(
      "%s threw to a handler that had never run",
      "Nothing to do: the next version has the handler. Throwing stays slower than returning."),
  INTERRUPT("It was another thread's turn, or a signal had come", Kept.ADVICE),
  LOOP_ENTRY(
      "The code had been entered in the middle of a loop that goes round in several ways",
      Kept.ADVICE),
  EVAL_RETURN("%s returned by way of an `eval`", Kept.ADVICE),
  STRESS("`--jit-stress` failed a guard on purpose", Kept.ADVICE),
  LOOP_END("The loop that the code had taken over came to its end", Kept.ADVICE),
  HOT("The code had run long enough to be worth optimizing fully", Kept.ADVICE),
  INVALIDATED(
      "The code was still running when it was thrown away",
      "Nothing more to do: this follows from whatever had it thrown away.");

  private static final class Kept {
    static final String ADVICE = "Nothing to do: the code is kept, and entered again.";
  }

  /** The cause of the discard that follows an exit. */
  public static final String LOST_BET = "a lost bet";

  private final String sentence;
  private final String advice;

  ExitReason(String sentence, String advice) {
    this.sentence = sentence;
    this.advice = advice;
  }

  /** Whether the code should be compiled again, differently. */
  public boolean losesBet() {
    return switch (this) {
      case INTERRUPT, LOOP_ENTRY, EVAL_RETURN, STRESS, LOOP_END, HOT, INVALIDATED -> false;
      default -> true;
    };
  }

  /** {@code operation} names what was being done, as the subject of a sentence. */
  public Version.Explanation explain(
      String operation, @Nullable String before, @Nullable String since) {
    boolean expected = !losesBet() || this == UNREACHED || this == HANDLER;
    return new Version.Explanation(
        sentence.replace("%s", operation), advice, expected, before, since);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
