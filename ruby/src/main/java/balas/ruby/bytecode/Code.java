package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;

/**
 * The immutable bytecode of one method, block, class body or script.
 *
 * <p>Registers are: self, the block, the special variables, the parameters, the other named locals,
 * then temporaries. An operand that is read is a register if it is not negative, and otherwise the
 * complement of an index into {@link #constants}.
 */
public final class Code {
  public static final int SELF = 0;
  public static final int BLOCK = 1;
  public static final int SPECIALS = 2;
  public static final int FIRST_LOCAL = 3;

  /** What the code is the body of. */
  public enum Kind {
    SCRIPT,
    MODULE,
    METHOD,
    BLOCK,
    EVAL
  }

  /** Facts about the code that calls and the compiler act on. */
  public enum Trait {
    /** Part of the core library, which looks builtin to programs. */
    CORE,
    /** Yields, itself or from a block inside it. */
    YIELDS,
    /** A block inside it has a {@code return}. */
    RETURN_TARGET;

    public int bit() {
      return 1 << ordinal();
    }
  }

  /** Where the code comes from. {@code label} is a method's name or the like of "&lt;main&gt;". */
  public record Origin(Kind kind, String label, String path, int line, Encoding encoding) {}

  public final Origin origin;
  public final Kind kind;
  public final Parameters parameters;
  public final int[] instructions;
  public final Object[] constants;

  /** What each site is about: a {@link CallInfo}, a name, a block's code, or nil. */
  public final Object[] siteInfo;

  public final Handler[] handlers;

  /** In order. The core library has none. */
  public final List<Mark> marks;

  /** The names of the registers from {@link #FIRST_LOCAL} on. Hidden ones start with "%". */
  public final List<RubySymbol> localNames;

  public final List<FieldHint> fieldHints;
  public final int firstTemporary;
  public final int registerCount;
  public final boolean core;

  /** The bits of its {@link Trait}s. */
  public final int traits;

  /** Pairs of first instruction and line, in order. */
  public final int[] lines;

  /** What {@link LastUses} has found. */
  public final int[] lastUses;

  public Code(
      Origin origin,
      Parameters parameters,
      int[] instructions,
      Object[] constants,
      Object[] siteInfo,
      Handler[] handlers,
      int[] lines,
      int[] lastUses,
      List<Mark> marks,
      List<RubySymbol> localNames,
      List<FieldHint> fieldHints,
      int registerCount,
      int traits) {
    this.origin = origin;
    this.kind = origin.kind();
    this.parameters = parameters;
    this.instructions = instructions;
    this.constants = constants;
    this.siteInfo = siteInfo;
    this.handlers = handlers;
    this.lines = lines;
    this.lastUses = lastUses;
    this.marks = marks;
    this.localNames = localNames;
    this.fieldHints = fieldHints;
    this.firstTemporary = FIRST_LOCAL + localNames.size();
    this.registerCount = registerCount;
    this.traits = traits;
    this.core = has(Trait.CORE);
  }

  public boolean has(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  /** Whether the operand at that word names a temporary that nothing reads afterwards. */
  public boolean isLastUse(int word) {
    return (lastUses[word / Integer.SIZE] & 1 << word) != 0;
  }

  /** The register of a named local, or -1. */
  public int registerOf(RubySymbol name) {
    int index = localNames.indexOf(name);
    return index < 0 ? -1 : FIRST_LOCAL + index;
  }

  /** The first instruction after the code for the parameters. */
  public int bodyStart() {
    for (Mark mark : marks) {
      if (mark.kind() == Mark.Kind.BODY) {
        return mark.pc();
      }
    }
    return 0;
  }

  public List<Mark> marksAt(int pc) {
    int start = 0;
    for (int end = marks.size(); start < end; ) {
      int middle = (start + end) >>> 1;
      if (marks.get(middle).pc() < pc) {
        start = middle + 1;
      } else {
        end = middle;
      }
    }
    int end = start;
    while (end < marks.size() && marks.get(end).pc() == pc) {
      end++;
    }
    return marks.subList(start, end);
  }

  /** The blocks, methods and class bodies that are written directly in this code. */
  public List<Code> inner() {
    List<Code> found = new ArrayList<>();
    for (Object[] table : List.of(siteInfo, constants)) {
      for (Object entry : table) {
        if (entry instanceof Code code) {
          found.add(code);
        } else if (entry instanceof LazyCode method) {
          found.add(method.get());
        }
      }
    }
    return found;
  }

  /** Whether it has such an instruction itself, leaving aside inner code. */
  public boolean uses(Opcode opcode) {
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      if (Opcode.at(instructions, pc) == opcode) {
        return true;
      }
    }
    return false;
  }

  public int lineAt(int pc) {
    int line = origin.line();
    int low = 0;
    int high = lines.length / 2 - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      if (lines[2 * middle] <= pc) {
        line = lines[2 * middle + 1];
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return line;
  }

  @Override
  public String toString() {
    return origin.label() + " (" + origin.path() + ":" + origin.line() + ")";
  }
}
