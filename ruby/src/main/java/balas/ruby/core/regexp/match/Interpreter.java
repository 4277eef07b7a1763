package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a program as it is. */
record Interpreter(Program program) implements Runner {
  @Override
  public int run(Match match, byte[] bytes, int first, int last) {
    match.fuel = Match.FUEL;
    int result = NO_MATCH;
    for (int start = first; result == NO_MATCH && start <= last; start = match.attempt) {
      int found = start < last ? program.scout(match, bytes, start) : start;
      match.fuel -= ((found < 0 ? match.end : found) - start) >> 2;
      if (found < 0 || found > last) {
        break;
      }
      match.attempt = found;
      if (match.memo != null) {
        match.memo.forgetBefore(found);
      }
      result = attempt(match, bytes, found);
    }
    match.noteUnused(match.fuel);
    return result;
  }

  /** If it finds no match, it leaves in {@link Match#attempt} where to try next. */
  private int attempt(Match match, byte[] bytes, int start) {
    Instruction[] code = program.code;
    int[] registers = match.registers;
    int[] stack = match.stack;
    int end = match.end;
    int height = 0;
    int pc = 0;
    int at = start;
    int resume = program.after(match, bytes, start);
    registers[0] = start;
    while (true) {
      Instruction step = code[pc++];
      int register = step.register;
      // Each step that fails sets the position to a negative number.
      switch (step.kind) {
        case TEXT -> at = text(step.text, bytes, at, end);
        case ONE -> at = step.set().match(match, bytes, at);
        case RUN, GREEDY -> {
          int floor = at + step.min;
          at = scan(step, match, bytes, at);
          resume = step.leads ? Math.max(resume, at) : resume;
          if (step.kind == Instruction.Kind.GREEDY && at >= 0) {
            at = retreat(step, bytes, at, floor, end);
            if (at > floor) {
              stack = match.push(stack, height, pc - 1, at, floor);
              height += Match.ENTRY;
            }
          }
        }
        case LAZY -> {
          at = creep(step, match, bytes, at);
          if (at >= 0) {
            stack = match.push(stack, height, pc - 1, at, 0);
            height += Match.ENTRY;
          }
        }
        case FORK -> {
          int next = at < end ? bytes[at] & 0xff : ByteSet.END;
          if (!step.next.has(next)) {
            pc = step.target;
          } else if (step.other.has(next)) {
            stack = match.push(stack, height, pc - 1, at, 0);
            height += Match.ENTRY;
          }
        }
        case JUMP, RETURN -> {
          pc = step.kind == Instruction.Kind.JUMP ? step.target : registers[register];
          if (isExhausted(match, at)) {
            return GAVE_UP;
          }
        }
        case PROBE -> {
          int after = step.probe().match(match, bytes, at);
          if (after < 0 && step.target != Instruction.BACKTRACK) {
            pc = step.target;
          } else {
            at = after;
          }
        }
        case SAVE -> {
          stack =
              match.push(stack, height, ~register, registers[register], registers[register + 1]);
          height += Match.ENTRY;
        }
        case OPEN, MARK -> {
          registers[register] = at;
          registers[register + 1] = step.kind == Instruction.Kind.MARK ? height : -1;
        }
        case CLOSE -> registers[register + 1] = at;
        case CUT -> height = cut(step, match, stack, height);
        case REWIND -> at = registers[register];
        case MEMO -> {
          Memo memo = Objects.requireNonNull(match.memo);
          int row = step.point().row(registers);
          if (register >= 0 && registers[register] == at) {
            continue;
          } else if (!memo.mark(row, at)) {
            Memo.Part left = partLeft(memo, step.point(), row, at);
            if (left == null) {
              at = -1;
            } else if (left.isLook) {
              pc = left.cut;
            } else {
              height = cut(code[left.cut], match, stack, height);
              at = -1;
            }
          } else if (!step.point().parts().isEmpty()) {
            stack = match.push(stack, height, pc - 1, at, row);
            height += Match.ENTRY;
          }
        }
        case SPAN -> {
          int floor = at;
          at = span(step, code[pc - 2].point().row(registers), match, bytes, at);
          if (at > floor) {
            stack = match.push(stack, height, pc - 1, at, floor);
            height += Match.ENTRY;
          }
        }
        case FAIL -> at = -1;
        case MATCH -> {
          return at;
        }
      }
      while (at < 0) {
        if (isExhausted(match, height == 0 ? start : Math.max(stack[height - 2], start))) {
          return GAVE_UP;
        } else if (height == 0) {
          match.attempt = resume;
          return NO_MATCH;
        }
        height -= Match.ENTRY;
        pc = stack[height];
        if (pc < 0) {
          System.arraycopy(stack, height + 1, registers, ~pc, 2);
          continue;
        }
        step = code[pc];
        int from = stack[height + 1];
        if (step.kind == Instruction.Kind.FORK) {
          at = from;
          pc = step.target;
        } else if (step.kind == Instruction.Kind.LAZY) {
          at = step.set().match(match, bytes, from);
        } else if (step.kind != Instruction.Kind.MEMO) {
          at = stack[height + 1] = retreat(step, bytes, from - 1, stack[height + 2], end);
          height += at > stack[height + 2] ? Match.ENTRY : 0;
          pc = step.kind == Instruction.Kind.SPAN ? step.target : pc + 1;
        }
      }
    }
  }

  private static boolean isExhausted(Match match, int at) {
    if (--match.fuel >= 0) {
      return false;
    }
    boolean refused = match.refuel(match.fuel, at) < 0;
    match.fuel = Match.FUEL;
    return refused;
  }

  static int text(Term.Text text, byte[] bytes, int at, int end) {
    byte[] wanted = text.bytes();
    if (wanted.length > end - at) {
      return -1;
    }
    for (int i = 0; i < wanted.length; i++) {
      if (bytes[at + i] != wanted[i]
          && (bytes[at + i] | Instruction.caseBit(text, wanted[i])) != wanted[i]) {
        return -1;
      }
    }
    return at + wanted.length;
  }

  private static int scan(Instruction run, Match match, byte[] bytes, int from) {
    ByteSet taken = run.runBytes();
    int at = from;
    if (taken == null) {
      at = run.set().span(match, bytes, from, run.min, run.max);
      match.fuel -= at < 0 ? run.min : at - from;
      return at;
    }
    for (int limit = from + Math.min(run.max, match.end - from);
        at < limit && taken.has(bytes[at] & 0xff); ) {
      at++;
    }
    match.fuel -= at - from;
    return at - from < run.min ? -1 : at;
  }

  /** The last place down to {@code floor} where what follows may start, or -1. */
  private static int retreat(Instruction run, byte[] bytes, int from, int floor, int end) {
    int at = from;
    while (at >= floor && !run.next.has(at < end ? bytes[at] & 0xff : ByteSet.END)) {
      at--;
    }
    return at < floor ? -1 : at;
  }

  /** The first such place, past characters of the set, or -1. */
  private static int creep(Instruction run, Match match, byte[] bytes, int from) {
    int at = from;
    while (at >= 0 && !run.next.has(at < match.end ? bytes[at] & 0xff : ByteSet.END)) {
      at = run.set().match(match, bytes, at);
      match.fuel--;
    }
    return at;
  }

  private static int span(Instruction run, int row, Match match, byte[] bytes, int from) {
    Memo memo = Objects.requireNonNull(match.memo);
    int at = from;
    for (int next; (next = run.set().match(match, bytes, at)) >= 0 && memo.mark(row, next); ) {
      at = next;
    }
    match.fuel -= at - from;
    return at;
  }

  /** The outermost part that an earlier visit led out of, if any. */
  private static Memo.@Nullable Part partLeft(Memo memo, Memo.Point point, int row, int at) {
    for (int depth = 1; depth <= point.parts().size(); depth++) {
      if (memo.has(row + depth, at)) {
        return point.parts().get(depth - 1);
      }
    }
    return null;
  }

  /**
   * Ends a part, and notes that the places still open in it lead out. They stay on the stack if
   * they may yet lead out of another. Returns its height.
   */
  private int cut(Instruction cut, Match match, int[] stack, int top) {
    Memo memo = match.memo;
    int depth = cut.min;
    int height = match.registers[cut.register + 1];
    for (int entry = height; memo != null && entry < top; entry += Match.ENTRY) {
      Instruction.Kind kind = stack[entry] < 0 ? null : program.code[stack[entry]].kind;
      if (kind == Instruction.Kind.MEMO) {
        memo.mark(stack[entry + 2] + depth, stack[entry + 1]);
        if (depth > 1) {
          System.arraycopy(stack, entry, stack, height, Match.ENTRY);
          height += Match.ENTRY;
        }
      } else if (kind == Instruction.Kind.SPAN) {
        // The entry below is that of its MEMO, and ends in the row.
        for (int at = stack[entry + 1]; at > stack[entry + 2]; at--) {
          memo.mark(stack[entry - 1] + depth, at);
        }
      }
    }
    return height;
  }
}
