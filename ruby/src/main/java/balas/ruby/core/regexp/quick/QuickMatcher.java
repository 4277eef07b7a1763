package balas.ruby.core.regexp.quick;

import balas.ruby.core.regexp.quick.Step.Kind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs one pattern, by backtracking, for one thread at a time. It gives up once its effort is out
 * of proportion to the text, so it needs neither a timeout nor a way to be interrupted.
 */
public final class QuickMatcher {
  public static final int NO_MATCH = -1;
  public static final int GAVE_UP = -2;

  private static final int MAX_PATTERN_BYTES = 8000;
  private static final int EFFORT_PER_BYTE = 40;
  private static final int MIN_EFFORT = 2000;
  private static final int MAX_EFFORT = 1 << 22;
  private static final int KEPT_STACK = 96;
  private static final BitSet WORD = ClassParser.ranges("azAZ09__");

  private final Step start;
  private final Step[] steps;
  private final boolean utf8;
  private final int[] captures;

  /** Threes: a step's number, and two positions that say what it has yet to try or to undo. */
  private int[] stack = new int[KEPT_STACK];

  private int textStart;
  private int textEnd;
  private int searchStart;
  private int effortLeft;

  private QuickMatcher(Step start, List<Step> steps, boolean utf8, int groups) {
    this.start = start;
    this.steps = steps.toArray(new Step[0]);
    this.utf8 = utf8;
    this.captures = new int[2 * groups + 2];
  }

  /** Null if it declines the pattern, which must be valid. {@code options} are Regexp's. */
  public static @Nullable QuickMatcher of(
      byte[] pattern, int options, boolean utf8, boolean named) {
    try {
      ClassParser.require(pattern.length <= MAX_PATTERN_BYTES);
      PatternParser parser = new PatternParser(pattern, utf8, named);
      ProgramBuilder builder = new ProgramBuilder();
      Step start = builder.program(parser.parse(options));
      return new QuickMatcher(start, builder.steps, utf8, parser.groups);
    } catch (Declined declined) {
      return null;
    }
  }

  /**
   * Looks in the text from {@code begin} to {@code end} for a match that starts from {@code from}
   * to {@code last}. Returns where it ends, {@link #NO_MATCH} or {@link #GAVE_UP}.
   */
  public int search(byte[] text, int begin, int end, int from, int last) {
    textStart = begin;
    textEnd = end;
    searchStart = from;
    effortLeft = (int) Math.min(MAX_EFFORT, MIN_EFFORT + (long) EFFORT_PER_BYTE * (end - from));
    int limit = start.kind == Kind.TEXT_START || start.kind == Kind.SEARCH_START ? from : last;
    boolean[] viable = start.viable;
    int result = NO_MATCH;
    for (int at = from; at <= limit && result == NO_MATCH; at++) {
      if (viable[byteAt(text, at, end)] && !continuesCharacter(text, at)) {
        for (int i = 2; i < captures.length; i++) {
          captures[i] = -1;
        }
        captures[0] = at;
        result = run(start, text, at, 0);
      }
    }
    captures[1] = result;
    if (stack.length > KEPT_STACK * KEPT_STACK) {
      stack = new int[KEPT_STACK];
    }
    return result;
  }

  /** The start and end of each group of the latest match, from {@code origin}; -1 for no part. */
  public int[] offsets(int origin) {
    int[] offsets = new int[captures.length];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = captures[i] < 0 ? -1 : captures[i] - origin;
    }
    return offsets;
  }

  private int run(Step first, byte[] text, int from, int bottom) {
    int end = textEnd;
    int top = bottom;
    int at = from;
    for (Step step = first; ; ) {
      switch (step.kind) {
        case BYTE, CHARACTER -> {
          if (at < end && step.bytes[text[at] & 0xff]) {
            at++;
            while (step.kind == Kind.CHARACTER && continuesCharacter(text, at)) {
              at++;
            }
            step = step.next;
            continue;
          }
        }
        case SPAN, GREEDY_SPAN, LAZY_SPAN -> {
          int longest = step.kind == Kind.LAZY_SPAN ? step.min : step.max;
          int stop = skip(step.bytes, text, at, at + Math.min(longest, end - at));
          int shortest = at + step.min;
          if (stop >= shortest && step.kind == Kind.SPAN) {
            at = stop;
            step = step.next;
            continue;
          } else if (stop >= shortest) {
            // The backtracking below finds the first length to try, as it does the others.
            top =
                push(
                    top,
                    step,
                    step.kind == Kind.LAZY_SPAN ? at + Math.min(step.max, end - at) : shortest,
                    stop);
          }
        }
        case FORK -> {
          at = skip(step.bytes, text, at, end);
          int character = byteAt(text, at, end);
          if (!step.next.viable[character]) {
            step = step.other;
            continue;
          } else if (step.other.viable[character]) {
            top = push(top, step, 0, at);
          }
          step = step.next;
          if (--effortLeft > 0) {
            continue;
          }
        }
        case SAVE -> {
          top = top == bottom ? top : push(top, step, 0, captures[step.min]);
          captures[step.min] = at;
          step = step.next;
          continue;
        }
        case DONE -> {
          return effortLeft > 0 ? at : GAVE_UP;
        }
        default -> {
          at = test(step, text, at, top);
          if (at >= 0) {
            step = step.next;
            continue;
          }
        }
      }
      for (at = NO_MATCH; at < 0; ) {
        if (--effortLeft <= 0 || top == bottom) {
          return effortLeft <= 0 ? GAVE_UP : NO_MATCH;
        }
        top -= 3;
        Step owner = steps[stack[top]];
        if (owner.kind == Kind.SAVE) {
          captures[owner.min] = stack[top + 2];
        } else if (owner.kind == Kind.FORK) {
          at = stack[top + 2];
          step = owner.other;
        } else {
          at = nextLength(owner, text, top);
          step = owner.next;
          top += at < 0 ? 0 : 3;
        }
      }
    }
  }

  /** Where the span at that place in the stack is to end next, or -1. */
  private int nextLength(Step span, byte[] text, int entry) {
    boolean[] viable = span.next.viable;
    int limit = stack[entry + 1];
    int at = stack[entry + 2];
    if (span.kind == Kind.GREEDY_SPAN) {
      while (at >= limit && (!viable[byteAt(text, at, textEnd)] || continuesCharacter(text, at))) {
        at--;
      }
      stack[entry + 2] = at - 1;
      return at >= limit ? at : -1;
    }
    for (; at <= limit; at++) {
      boolean goesOn = at < limit && span.bytes[text[at] & 0xff];
      if (viable[byteAt(text, at, textEnd)] && !continuesCharacter(text, at)) {
        stack[entry + 2] = goesOn ? at + 1 : Integer.MAX_VALUE;
        return at;
      } else if (!goesOn) {
        break;
      }
      effortLeft--;
    }
    return -1;
  }

  /** Where matching goes on after an anchor or an inner program, or a negative number. */
  private int test(Step step, byte[] text, int at, int top) {
    if (step.other != null) {
      int from = at - step.min;
      int stop = from < textStart ? NO_MATCH : run(step.other, text, from, top);
      return step.kind == Kind.ATOMIC ? stop : (stop >= 0) == (step.kind == Kind.LOOK) ? at : -1;
    }
    int before = at > textStart ? text[at - 1] & 0xff : Step.END_OF_TEXT;
    int after = byteAt(text, at, textEnd);
    boolean holds =
        switch (step.kind) {
          case LINE_START -> at == textStart || (before == '\n' && at < textEnd);
          case LINE_END -> at == textEnd || after == '\n';
          case TEXT_START -> at == textStart;
          case TEXT_END -> at == textEnd;
          case LAST_LINE_END -> at == textEnd || (after == '\n' && at + 1 == textEnd);
          case SEARCH_START -> at == searchStart;
          default -> {
            // Unicode has word characters of its own.
            effortLeft = utf8 && ((before | after) & 0x80) != 0 ? 0 : effortLeft;
            yield (WORD.get(before) != WORD.get(after)) == (step.kind == Kind.WORD_EDGE);
          }
        };
    return holds ? at : -1;
  }

  private int skip(boolean[] bytes, byte[] text, int from, int limit) {
    int at = from;
    while (at < limit && bytes[text[at] & 0xff]) {
      at++;
    }
    effortLeft = Math.max(0, effortLeft - (at - from));
    return at;
  }

  private int push(int top, Step step, int limit, int position) {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, 2 * top);
    }
    stack[top] = step.number;
    stack[top + 1] = limit;
    stack[top + 2] = position;
    return top + 3;
  }

  private boolean continuesCharacter(byte[] text, int at) {
    return utf8 && at < textEnd && (text[at] & 0xC0) == 0x80;
  }

  private static int byteAt(byte[] text, int at, int end) {
    return at < end ? text[at] & 0xff : Step.END_OF_TEXT;
  }
}
