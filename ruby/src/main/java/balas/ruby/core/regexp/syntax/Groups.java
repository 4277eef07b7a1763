package balas.ruby.core.regexp.syntax;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pattern's captures, and the ways in which it refers to them. */
final class Groups {
  private static final String BAD_REFERENCE = "invalid backref number/name";
  private static final String NUMBER_AMONG_NAMES =
      "numbered backref/call is not allowed. (use name)";

  private final Cursor in;

  /** Those of a first reading, since a call may come before its group. Null during that. */
  private final @Nullable Groups foreseen;

  /** By number, with the whole pattern first. A group that is still open has an empty body. */
  final List<Term> bodies = new ArrayList<>(List.of(Term.EMPTY));

  final Map<ByteBuffer, int[]> named = new LinkedHashMap<>();

  boolean hasUnnamed;
  boolean hasCalls;
  int highestCondition;
  private int highestReference;
  private boolean hasNumberedReference;

  /** Where a name lies in the pattern. */
  private record Name(int from, int to) {}

  Groups(Cursor in, @Nullable Groups foreseen) {
    this.in = in;
    this.foreseen = foreseen;
  }

  /** Where some groups have names, the others do not capture. */
  boolean plainGroupsCapture() {
    return foreseen == null || foreseen.named.isEmpty();
  }

  int open() {
    bodies.add(Term.EMPTY);
    return bodies.size() - 1;
  }

  /** Reads a group's name, after its opening delimiter. */
  int openNamed(int closer) throws InvalidPattern {
    Name name = name(closer, false);
    int first = in.codes[name.from];
    if (first == '-' || in.encoding.isDigit(first)) {
      throw invalid(name);
    }
    int number = open();
    int[] earlier = named.getOrDefault(key(name), new int[0]);
    int[] all = Arrays.copyOf(earlier, earlier.length + 1);
    all[earlier.length] = number;
    named.put(key(name), all);
    return number;
  }

  /** With {@code leveled}, a sign within the name ends it. */
  private Name name(int closer, boolean leveled) throws InvalidPattern {
    int from = in.at;
    if (in.peek() == closer || in.peek() == Cursor.END) {
      throw new InvalidPattern("group name is empty");
    }
    do {
      in.at++;
    } while (in.peek() != closer
        && in.peek() != ')'
        && in.peek() != Cursor.END
        && !(leveled && (in.peek() == '+' || in.peek() == '-')));
    Name name = new Name(from, in.at);
    if (in.peek() == ')' || in.peek() == Cursor.END) {
      throw invalid(new Name(from, in.length));
    }
    in.skip(closer);
    return name;
  }

  /** Reads {@code \k}'s part, after the opening delimiter. */
  Term.Reference reference(int closer) throws InvalidPattern {
    Name name = name(closer, true);
    Integer level = null;
    if (in.at == name.to) {
      int sign = in.next("") == '-' ? -1 : 1;
      int depth = in.number(10, Integer.MAX_VALUE);
      if (depth < 0 || !in.skip(closer)) {
        throw invalid(new Name(name.from, Math.min(in.at + 1, in.length)));
      }
      level = sign * depth;
    }
    int number = numberIn(name, false);
    int[] groups = number == 0 ? named.get(key(name)) : numbered(absolute(number));
    if (groups == null) {
      throw undefined("name", name);
    }
    return new Term.Reference(groups, in.has(Cursor.IGNORE_CASE), level);
  }

  int[] numbered(int number) {
    highestReference = Math.max(highestReference, number);
    hasNumberedReference = true;
    return new int[] {number};
  }

  /** Reads {@code \g}'s part, after the opening delimiter. */
  Term call(int closer) throws InvalidPattern {
    hasCalls = true;
    if (in.peek() == '0' && in.peek(1) == closer) {
      in.at += 2;
      return new Term.Call(0);
    }
    boolean ahead = in.skip('+');
    Name name = name(closer, false);
    int number = numberIn(name, ahead);
    int group = ahead ? bodies.size() - 1 + number : absolute(number);
    if (foreseen == null) {
      return Term.EMPTY;
    } else if (number != 0 && !foreseen.named.isEmpty()) {
      throw new InvalidPattern(NUMBER_AMONG_NAMES);
    } else if (number != 0 && group >= foreseen.bodies.size()) {
      throw undefined("group", name);
    } else if (number != 0) {
      return new Term.Call(group);
    }
    int count = foreseen.named.getOrDefault(key(name), new int[0]).length;
    if (count != 1) {
      throw count == 0
          ? undefined("name", name)
          : new InvalidPattern("multiplex definition name <" + text(name) + "> call");
    }
    return new Term.Call(foreseen.numberAmongNamed(key(name)));
  }

  /** The number that a group gets once those without names have ceased to capture. */
  private int numberAmongNamed(ByteBuffer name) {
    int own = Objects.requireNonNull(named.get(name))[0];
    int number = 0;
    for (int[] groups : named.values()) {
      for (int group : groups) {
        number += group <= own ? 1 : 0;
      }
    }
    return number;
  }

  /** Zero for a true name. */
  private int numberIn(Name name, boolean required) throws InvalidPattern {
    int resume = in.at;
    in.at = name.from;
    int sign = !required && in.skip('-') ? -1 : 1;
    int number = in.number(10, Integer.MAX_VALUE);
    boolean whole = in.at == name.to;
    in.at = resume;
    if (number < 0 && sign > 0 && !required) {
      return 0;
    } else if (number <= 0 || !whole) {
      throw invalid(name);
    } else if (number == Integer.MAX_VALUE) {
      throw new InvalidPattern("too big number");
    }
    return sign * number;
  }

  private int absolute(int number) throws InvalidPattern {
    if (number < 0 && bodies.size() + number <= 0) {
      throw new InvalidPattern(BAD_REFERENCE);
    }
    return number < 0 ? bodies.size() + number : number;
  }

  /** For the end of the pattern. */
  void checkReferences() throws InvalidPattern {
    if (hasNumberedReference
        && !named.isEmpty()
        && !(hasUnnamed && highestCondition >= bodies.size())) {
      throw new InvalidPattern(NUMBER_AMONG_NAMES);
    } else if (highestReference >= bodies.size()) {
      throw new InvalidPattern(BAD_REFERENCE);
    }
  }

  private ByteBuffer key(Name name) {
    return ByteBuffer.wrap(in.bytes(name.from, name.to));
  }

  private String text(Name name) {
    return in.text(name.from, name.to);
  }

  private InvalidPattern invalid(Name name) {
    return new InvalidPattern("invalid group name <" + text(name) + ">");
  }

  private InvalidPattern undefined(String what, Name name) {
    return new InvalidPattern("undefined " + what + " <" + text(name) + "> reference");
  }
}
