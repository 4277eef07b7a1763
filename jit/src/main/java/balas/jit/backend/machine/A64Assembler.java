package balas.jit.backend.machine;

import balas.jit.region.Unsupported;
import java.nio.ByteBuffer;
import java.util.Locale;

/** Encodes AArch64 instructions, all on 64-bit operands. */
final class A64Assembler extends Assembler {
  static final Operand STATE = Operand.general(19);
  static final Operand FUEL = Operand.general(20);
  static final Operand LINK = Operand.general(30);
  static final Operand ZERO = Operand.general(31);

  /** The largest immediate of an addition, and the largest slot of a load. */
  static final int MAX_IMMEDIATE = 4095;

  private static final int STACK_POINTER = 31;
  private static final int MOVE_ZERO = 0xD2800000;
  private static final int MOVE_NOT = 0x92800000;
  private static final int MOVE_KEEP = 0xF2800000;
  private static final int BRANCH_IF = 0x54000000;

  /** Instructions on two or three registers, with their fixed bits. */
  enum Form {
    ADD(0x8B000000),
    ADDS(0xAB000000),
    SUB(0xCB000000),
    SUBS(0xEB000000),
    AND(0x8A000000),
    ORR(0xAA000000),
    EOR(0xCA000000),
    MUL(0x9B007C00),
    SMULH(0x9B407C00),
    SDIV(0x9AC00C00),
    LSL(0x9AC02000),
    ASR(0x9AC02800),
    FADD(0x1E602800),
    FSUB(0x1E603800),
    FMUL(0x1E600800),
    FDIV(0x1E601800),
    FSQRT(0x1E61C000),
    SCVTF(0x9E620000),
    FCVTZS(0x9E780000);

    final int bits;
    final String mnemonic = name().toLowerCase(Locale.ROOT);

    Form(int bits) {
      this.bits = bits;
    }
  }

  /** Conditional branches. */
  enum Test {
    EQ(0),
    NE(1),
    CS(2),
    MI(4),
    VS(6),
    HI(8),
    LS(9),
    GE(10),
    LT(11),
    GT(12),
    LE(13),
    PL(5);

    final int code;
    final String mnemonic = "b." + name().toLowerCase(Locale.ROOT);

    Test(int code) {
      this.code = code;
    }
  }

  A64Assembler(boolean listed) {
    super(listed);
  }

  void op(Form form, Operand to, Operand a, Operand b) {
    note(form.mnemonic, to, a, b);
    word(form.bits | b.number() << 16, a.number(), to.number());
  }

  void op(Form form, Operand to, Operand from) {
    note(form.mnemonic, to, from);
    word(form.bits, from.number(), to.number());
  }

  /** For the additions and subtractions. */
  void opImmediate(Form form, Operand to, Operand a, int value) {
    note(form.mnemonic, to, a, value);
    word((form.bits & 0xE0000000) | 0x11000000 | value << 10, a.number(), to.number());
  }

  void adjustStack(Form form, int bytes) {
    note(form.mnemonic, "sp", "sp", bytes);
    word((form.bits & 0xE0000000) | 0x11000000 | bytes << 10, STACK_POINTER, STACK_POINTER);
  }

  void shiftRight(Operand to, Operand from, int bits) {
    note("asr", to, from, bits);
    word(0x9340FC00 | bits << 16, from.number(), to.number());
  }

  void signExtend(Operand to, Operand from) {
    note("sxtw", to, isListed() ? "w" + from.number() : "");
    word(0x93407C00, from.number(), to.number());
  }

  /** Between registers of either bank. */
  void move(Operand to, Operand from) {
    if (to.isGeneral() && from.isGeneral()) {
      op(Form.ORR, to, ZERO, from);
    } else {
      note("fmov", to, from);
      int bits = to.isGeneral() ? 0x9E660000 : from.isGeneral() ? 0x9E670000 : 0x1E604000;
      word(bits, from.number(), to.number());
    }
  }

  void compareFloats(Operand a, Operand b) {
    note("fcmp", a, b);
    word(0x1E602000 | b.number() << 16, a.number(), 0);
  }

  void loadImmediate(Operand to, int value) {
    int low = (value < 0 ? ~value : value) & 0xFFFF;
    note(value < 0 ? "movn" : "movz", to, low);
    word(value < 0 ? MOVE_NOT : MOVE_ZERO, low, to.number());
    if (value >> 16 != value >> 31) {
      note("movk", to, value >>> 16, "lsl 16");
      word(MOVE_KEEP | 1 << 21, value >>> 16, to.number());
    }
  }

  void loadHole(Operand to) {
    String name = nextHole();
    hole();
    for (int part = 0; part < 4; part++) {
      String value = "#((%s >> %d) & 0xffff)".formatted(name, 16 * part);
      note(part == 0 ? "movz" : "movk", to, value, "lsl " + 16 * part);
      word((part == 0 ? MOVE_ZERO : MOVE_KEEP) | part << 21, 0, to.number());
    }
  }

  /** Moves between a register and a slot. */
  void slot(boolean store, Operand register, Operand slot) {
    if (slot.number() > MAX_IMMEDIATE) {
      throw new Unsupported("it has too many constants");
    }
    note(store ? "str" : "ldr", register, slot);
    int base = slot.place() == Operand.Place.STACK ? STACK_POINTER : STATE.number();
    word(0xF9000000 | access(store, register) | slot.number() << 10, base, register.number());
  }

  /** Moves between a register and {@code [base + 8 * index]}. */
  void element(boolean store, Operand register, Operand base, Operand index) {
    if (isListed()) {
      note(store ? "str" : "ldr", register, "[" + describe(base), index, "lsl 3]");
    }
    int bits = 0xF8207800 | access(store, register) | index.number() << 16;
    word(bits, base.number(), register.number());
  }

  private static int access(boolean store, Operand register) {
    return (register.isFloat() ? 1 << 26 : 0) | (store ? 0 : 1 << 22);
  }

  void jump(Test test, Label target) {
    relative(test.mnemonic, BRANCH_IF | test.code, target);
  }

  @Override
  void jump(Label target) {
    relative("b", 0x14000000, target);
  }

  @Override
  void call(Label target) {
    relative("bl", 0x94000000, target);
  }

  void ret() {
    note("ret");
    word(0xD65F0000, LINK.number(), 0);
  }

  private void relative(String mnemonic, int bits, Label target) {
    note(mnemonic, target);
    refer(target);
    put32(bits);
  }

  private void word(int bits, int source, int destination) {
    put32(bits | source << 5 | destination);
  }

  @Override
  void link(ByteBuffer buffer, int position, int target) {
    int word = buffer.getInt(position);
    int distance = (target - position) / Integer.BYTES;
    boolean conditional = (word & 0xFF000000) == BRANCH_IF;
    if (conditional && Math.abs(distance) >= 1 << 18) {
      throw new Unsupported("it is too large");
    }
    buffer.putInt(
        position, word | (conditional ? (distance & 0x7FFFF) << 5 : distance & 0x3FFFFFF));
  }

  @Override
  void patch(ByteBuffer buffer, int position, long value) {
    for (int part = 0; part < 4; part++) {
      int at = position + part * Integer.BYTES;
      buffer.putInt(at, buffer.getInt(at) | (int) (value >>> (16 * part) & 0xFFFF) << 5);
    }
  }

  @Override
  String describe(Operand operand) {
    return switch (operand.place()) {
      case GENERAL -> operand.equals(ZERO) ? "xzr" : "x" + operand.number();
      case FLOAT -> "d" + operand.number();
      case STACK -> "[sp, " + operand.offset() + "]";
      case STATE -> "[" + describe(STATE) + ", " + operand.offset() + "]";
      case IMMEDIATE -> Integer.toString(operand.number());
    };
  }
}
