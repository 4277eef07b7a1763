package balas.ruby.bytecode;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The instruction set. Each opcode lists its operands by role, and encoding, disassembly and
 * liveness follow from that:
 *
 * <ul>
 *   <li>d: the register written;
 *   <li>s: a register or constant read;
 *   <li>v: a count, then so many of those;
 *   <li>x: a site, which has an inline cache and feedback;
 *   <li>t: a jump target;
 *   <li>l: how many levels out a frame is;
 *   <li>n: the number of a register there, or of a site.
 * </ul>
 */
@Ordinals
public enum Opcode {
  /** d = s. */
  MOVE("ds"),
  /** d = register n of the frame l levels out. */
  GET_OUTER("dln"),
  SET_OUTER("lns"),
  /** d = the instance variable of self that x names. */
  GET_FIELD("dx"),
  SET_FIELD("xs"),
  GET_CONSTANT("dx"),
  /** d = s::x. */
  GET_SCOPED_CONSTANT("dxs"),
  GET_GLOBAL("dx"),
  SET_GLOBAL("xs"),
  /** d = the value that x has kept, or null. */
  GET_KEPT("dx"),
  /** The site numbered n keeps s, unless it has a value; d = what it keeps. */
  KEEP("dns"),
  /** d = a new string with the literal s. */
  NEW_STRING("ds"),
  NEW_ARRAY("dxv"),
  /** d = a proc of the code at x, over this frame. */
  NEW_BLOCK("dx"),
  NEW_LAMBDA("dx"),
  /** The block s can no longer break. */
  END_BLOCK("s"),
  /** d = the element s2 of the Array s1, or nil. */
  ELEMENT("dxss"),

  /** d = s1.x(v, &s2). */
  CALL("dxssv"),
  /** d = super(v, &s2), where s1 is self. */
  SUPER("dxssv"),
  /** d = the block s1 given v. s2 is nil. */
  YIELD("dxssv"),
  /** d = Primitive.x(v, &s2). s1 is nil. */
  PRIMITIVE("dxssv"),

  // Calls like any other, for which the interpreter has a shortcut: d = s1.x(s2).
  ADD("dxss", "+"),
  SUBTRACT("dxss", "-"),
  MULTIPLY("dxss", "*"),
  DIVIDE("dxss", "/"),
  MODULO("dxss", "%"),
  BIT_AND("dxss", "&"),
  BIT_OR("dxss", "|"),
  BIT_XOR("dxss", "^"),
  SHIFT_LEFT("dxss", "<<"),
  SHIFT_RIGHT("dxss", ">>"),
  LESS("dxss", "<"),
  LESS_EQUAL("dxss", "<="),
  GREATER("dxss", ">"),
  GREATER_EQUAL("dxss", ">="),
  EQUAL("dxss", "=="),
  NOT_EQUAL("dxss", "!="),
  CASE_EQUAL("dxss", "==="),
  INDEX("dxss", "[]"),
  /** d = s1.[]=(s2, s3). */
  SET_INDEX("dxsss", "[]="),

  /** Marks where every backward jump lands, and counts iterations. */
  LOOP(""),
  JUMP("t"),
  IF_TRUTHY("stx"),
  IF_FALSY("stx"),
  IF_NIL("stx"),
  /** Jumps unless s is null. */
  IF_GIVEN("stx"),
  RETURN("s"),
  /** Leaves the call that was given this block. */
  BREAK("s"),
  /** Returns from the method or lambda that this block is written in. */
  RETURN_HOME("s"),
  /** Throws again what a handler caught. */
  RETHROW("s");

  private static final Opcode[] ALL = values();
  private static final Map<String, Opcode> BY_OPERATOR = new HashMap<>();

  static {
    for (Opcode opcode : ALL) {
      if (opcode.operator != null) {
        BY_OPERATOR.put(opcode.operator, opcode);
      }
    }
  }

  private final String roles;
  public final @Nullable String operator;

  // What follows from the roles, since decoding asks while the JVM is cold.
  public final int fixedLength;
  private final boolean variadic;

  /** For each letter, how far the first operand with that role is from the opcode, or 0. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final byte[] offsets = new byte['z' - 'a' + 1];

  Opcode(String roles) {
    this(roles, null);
  }

  Opcode(String roles, @Nullable String operator) {
    this.roles = roles;
    this.operator = operator;
    this.fixedLength = 1 + roles.length();
    this.variadic = roles.endsWith("v");
    for (int i = roles.length() - 1; i >= 0; i--) {
      offsets[roles.charAt(i) - 'a'] = (byte) (i + 1);
    }
  }

  public static Opcode at(int[] instructions, int pc) {
    return ALL[instructions[pc]];
  }

  /** The opcode that stands for a call of that name with so many arguments, if there is one. */
  public static @Nullable Opcode forOperator(String name, int argumentCount) {
    Opcode opcode = BY_OPERATOR.get(name);
    return opcode != null && opcode.roles.length() == argumentCount + 3 ? opcode : null;
  }

  /** The role of an operand. Those that follow a count are read. */
  public char role(int index) {
    return index < roles.length() ? roles.charAt(index) : 's';
  }

  /** For the call or operator at {@code pc}. */
  public int argumentCount(int[] instructions, int pc) {
    return operator != null ? roles.length() - 3 : operand(instructions, pc, 'v');
  }

  /** The start of the instruction after the one at {@code pc}. */
  public static int next(int[] instructions, int pc) {
    Opcode opcode = at(instructions, pc);
    int end = pc + opcode.fixedLength;
    return opcode.variadic ? end + instructions[end - 1] : end;
  }

  /** The operands that the instruction at {@code pc} reads, in order. */
  public static int[] sources(int[] instructions, int pc) {
    String roles = at(instructions, pc).roles;
    int[] sources = new int[next(instructions, pc) - pc];
    int count = 0;
    for (int i = 0; i < sources.length - 1; i++) {
      if (i >= roles.length() || roles.charAt(i) == 's') {
        sources[count++] = instructions[pc + 1 + i];
      }
    }
    return Arrays.copyOf(sources, count);
  }

  /** Where the instruction at {@code pc} has its first operand with that role, or -1. */
  public static int placeOf(int[] instructions, int pc, char role) {
    int offset = at(instructions, pc).offsets[role - 'a'];
    return offset == 0 ? -1 : pc + offset;
  }

  private static int operand(int[] instructions, int pc, char role) {
    int place = placeOf(instructions, pc, role);
    return place < 0 ? -1 : instructions[place];
  }

  // The operands by role. Each is -1 for an instruction that has none.

  public static int result(int[] instructions, int pc) {
    return operand(instructions, pc, 'd');
  }

  public static int source(int[] instructions, int pc) {
    return operand(instructions, pc, 's');
  }

  public static int site(int[] instructions, int pc) {
    return operand(instructions, pc, 'x');
  }

  public static int target(int[] instructions, int pc) {
    return operand(instructions, pc, 't');
  }

  public static int level(int[] instructions, int pc) {
    return operand(instructions, pc, 'l');
  }

  public static int number(int[] instructions, int pc) {
    return operand(instructions, pc, 'n');
  }

  public boolean isBranch() {
    return roles.equals(IF_TRUTHY.roles);
  }

  /** Whether its second source is a block. */
  public boolean takesBlock() {
    return roles.equals(CALL.roles);
  }

  public boolean fallsThrough() {
    return this != JUMP
        && this != RETURN
        && this != BREAK
        && this != RETURN_HOME
        && this != RETHROW;
  }
}
