package balas.ruby.interpreter;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/** The bits of {@link Body#feedback} at a call: the kinds of its first three operands, and more. */
public final class Feedback {
  public static final int LONG = 1;
  public static final int DOUBLE = 1 << 1;
  public static final int LONG_ARRAY = 1 << 2;
  public static final int DOUBLE_ARRAY = 1 << 3;
  public static final int OBJECT_ARRAY = 1 << 4;
  public static final int EMPTY_ARRAY = 1 << 5;
  public static final int SYMBOL = 1 << 6;
  public static final int OTHER = 1 << 7;

  /** How far the kinds of each operand are from those of the one before. */
  public static final int SHIFT = 8;

  // The operator has been found builtin for such receivers.
  static final int INTEGER_SHORTCUT = 1 << 24;
  static final int FLOAT_SHORTCUT = 1 << 25;
  static final int ARRAY_SHORTCUT = 1 << 26;
  static final int SYMBOL_SHORTCUT = 1 << 27;

  /** The usual operands took an unusual turn, such as an overflow or an index out of bounds. */
  public static final int IRREGULAR = 1 << 28;

  // At a branch.
  public static final int TAKEN = 1;
  public static final int NOT_TAKEN = 2;

  /** The position of the result in {@link Body#signatureFeedback}, after three parameters. */
  public static final int RESULT = 3;

  private Feedback() {}

  public static int kindOf(@Nullable Object value) {
    if (value instanceof Long) {
      return LONG;
    } else if (value instanceof RubyArray array) {
      return kindOfArray(array);
    }
    return value instanceof Double ? DOUBLE : value instanceof RubySymbol ? SYMBOL : OTHER;
  }

  static int kindOfArray(RubyArray array) {
    if (array.size == 0) {
      return EMPTY_ARRAY;
    }
    return array.store instanceof long[]
        ? LONG_ARRAY
        : array.store instanceof double[] ? DOUBLE_ARRAY : OBJECT_ARRAY;
  }

  /** Tells numbers from the rest only. */
  static int numericKindOf(@Nullable Object value) {
    return value instanceof Long ? LONG : value instanceof Double ? DOUBLE : OTHER;
  }

  /** The kinds seen at one position: 0 is the receiver of a call, or the first parameter. */
  public static int kindsAt(int feedback, int position) {
    return (feedback >>> (position * SHIFT)) & 0xff;
  }

  /** Whether a signature's result and so many parameters are past being unboxed, whatever comes. */
  static boolean isSettled(int signature, int parameters) {
    int all = kindsAt(signature, RESULT);
    for (int i = 0; i < parameters; i++) {
      all &= kindsAt(signature, i);
    }
    return (all & OTHER) != 0;
  }
}
