package balas.jit.backend.machine;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/** Encodes x86-64 instructions, all on 64-bit operands. */
final class X64Assembler extends Assembler {
  private static final List<String> NAMES =
      List.of("rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi");

  static final Operand RAX = Operand.general(0);
  static final Operand RCX = Operand.general(1);
  static final Operand RDX = Operand.general(2);
  static final Operand STATE = Operand.general(3);
  static final Operand RSP = Operand.general(4);
  static final Operand FUEL = Operand.general(5);

  /** Instructions with a register and a register or memory operand. */
  enum Form {
    ADD(0, 0x03, true),
    OR(0, 0x0B, true),
    AND(0, 0x23, true),
    SUB(0, 0x2B, true),
    XOR(0, 0x33, true),
    CMP(0, 0x3B, true),
    MOV(0, 0x8B, true),
    IMUL(0, 0x0FAF, true),
    CMOVL(0, 0x0F4C, true),
    MOVQ(0x66, 0x0F6E, true),
    CVTSI2SD(0xF2, 0x0F2A, true),
    CVTTSD2SI(0xF2, 0x0F2C, true),
    MOVSD(0xF2, 0x0F10, false),
    MOVAPS(0, 0x0F28, false),
    XORPS(0, 0x0F57, false),
    UCOMISD(0x66, 0x0F2E, false),
    SQRTSD(0xF2, 0x0F51, false),
    ADDSD(0xF2, 0x0F58, false),
    MULSD(0xF2, 0x0F59, false),
    SUBSD(0xF2, 0x0F5C, false),
    DIVSD(0xF2, 0x0F5E, false);

    final int prefix;
    final int opcode;
    final boolean wide;
    final String mnemonic = name().toLowerCase(Locale.ROOT);

    Form(int prefix, int opcode, boolean wide) {
      this.prefix = prefix;
      this.opcode = opcode;
      this.wide = wide;
    }

    /** The opcode of a move in the other direction. */
    int storing() {
      return this == MOV ? 0x89 : this == MOVQ ? 0x0F7E : 0x0F11;
    }
  }

  /** Instructions whose register field extends the opcode. */
  enum Group {
    NOT(2),
    NEG(3),
    IMUL(5),
    IDIV(7),
    SHL(4),
    SAR(7);

    final int extension;
    final String mnemonic = name().toLowerCase(Locale.ROOT);

    Group(int extension) {
      this.extension = extension;
    }
  }

  /** Conditional jumps. */
  enum Jump {
    JO(0x0),
    JNO(0x1),
    JB(0x2),
    JAE(0x3),
    JE(0x4),
    JNE(0x5),
    JBE(0x6),
    JA(0x7),
    JP(0xA),
    JL(0xC),
    JGE(0xD),
    JLE(0xE),
    JG(0xF);

    final int code;
    final String mnemonic = name().toLowerCase(Locale.ROOT);

    Jump(int code) {
      this.code = code;
    }
  }

  X64Assembler(boolean listed) {
    super(listed);
  }

  /** {@code source} may be an immediate for the forms up to {@code IMUL}. */
  void op(Form form, Operand register, Operand source) {
    if (!source.isImmediate()) {
      note(form.mnemonic, register, source);
      encode(form.prefix, form.wide, form.opcode, register.number(), source);
      return;
    }
    note(form.mnemonic, register, source);
    int value = source.number();
    boolean small = form != Form.MOV && value == (byte) value;
    switch (form) {
      case MOV -> encode(0, true, 0xC7, 0, register);
      case IMUL -> encode(0, true, small ? 0x6B : 0x69, register.number(), register);
      default -> encode(0, true, small ? 0x83 : 0x81, form.opcode >> 3, register);
    }
    displacement(value, small);
  }

  void store(Form move, Operand to, Operand register) {
    note(move.mnemonic, to, register);
    encode(move.prefix, move.wide, move.storing(), register.number(), to);
  }

  /** Moves between a register and {@code [base + 8 * index]}. */
  void element(boolean store, Operand register, Operand base, Operand index) {
    Form move = register.isFloat() ? Form.MOVSD : Form.MOV;
    if (isListed()) {
      String address = "qword ptr [" + describe(base) + "+" + describe(index) + "*8]";
      note(move.mnemonic, store ? address : register, store ? register : address);
    }
    int opcode = store ? move.storing() : move.opcode;
    head(move.prefix, move.wide, opcode, register.number(), index.number(), base.number());
    // Without a displacement, the number of rbp and r13 would mean that there is no base.
    boolean displaced = (base.number() & 7) == 5;
    fields(displaced ? 1 : 0, register.number(), 4);
    fields(3, index.number(), base.number());
    if (displaced) {
      put8(0);
    }
  }

  void loadSum(Operand to, Operand base, int offset) {
    if (isListed()) {
      note("lea", to, "[" + describe(base) + "+" + offset + "]");
    }
    head(0, true, 0x8D, to.number(), 0, base.number());
    address(to.number(), base.number(), offset);
  }

  void signExtend(Operand to, Operand from) {
    int number = from.number();
    if (isListed()) {
      note("movsxd", to, number < 8 ? NAMES.get(number).replace('r', 'e') : "r" + number + "d");
    }
    encode(0, true, 0x63, to.number(), from);
  }

  void unary(Group group, Operand operand) {
    note(group.mnemonic, operand);
    encode(0, true, 0xF7, group.extension, operand);
  }

  /** {@code count} is an immediate or rcx. */
  void shift(Group group, Operand operand, Operand count) {
    int bits = count.number() & (Long.SIZE - 1);
    boolean once = count.isImmediate() && bits == 1;
    note(group.mnemonic, operand, count.isImmediate() ? bits : "cl");
    encode(0, true, once ? 0xD1 : count.isImmediate() ? 0xC1 : 0xD3, group.extension, operand);
    if (count.isImmediate() && !once) {
      put8(bits);
    }
  }

  void loadHole(Operand to) {
    note("movabs", to, nextHole());
    head(0, true, 0xB8 + (to.number() & 7), 0, 0, to.number());
    hole();
    put32(0);
    put32(0);
  }

  void push(Operand register) {
    note("push", register);
    head(0, false, 0x50 + (register.number() & 7), 0, 0, register.number());
  }

  void pop(Operand register) {
    note("pop", register);
    head(0, false, 0x58 + (register.number() & 7), 0, 0, register.number());
  }

  void cqo() {
    note("cqo");
    head(0, true, 0x99, 0, 0, 0);
  }

  void ret() {
    note("ret");
    put8(0xC3);
  }

  void jump(Jump condition, Label target) {
    relative(condition.mnemonic, 0x0F80 + condition.code, target);
  }

  @Override
  void jump(Label target) {
    relative("jmp", 0xE9, target);
  }

  @Override
  void call(Label target) {
    relative("call", 0xE8, target);
  }

  private void relative(String mnemonic, int opcode, Label target) {
    note(mnemonic, target);
    head(0, false, opcode, 0, 0, 0);
    refer(target);
    put32(0);
  }

  private void encode(int prefix, boolean wide, int opcode, int register, Operand other) {
    if (!other.isMemory()) {
      head(prefix, wide, opcode, register, 0, other.number());
      fields(3, register, other.number());
      return;
    }
    int base = baseOf(other).number();
    head(prefix, wide, opcode, register, 0, base);
    address(register, base, other.offset());
  }

  private void address(int register, int base, int offset) {
    boolean displaced = offset != 0 || (base & 7) == FUEL.number();
    fields(!displaced ? 0 : offset == (byte) offset ? 1 : 2, register, base);
    if ((base & 7) == RSP.number()) {
      fields(0, base, base);
    }
    if (displaced) {
      displacement(offset, offset == (byte) offset);
    }
  }

  private void head(int prefix, boolean wide, int opcode, int register, int index, int base) {
    int rex = (wide ? 8 : 0) | (register >> 3) << 2 | (index >> 3) << 1 | base >> 3;
    if (prefix != 0) {
      put8(prefix);
    }
    if (rex != 0) {
      put8(0x40 | rex);
    }
    if (opcode > 0xFF) {
      put8(opcode >> 8);
    }
    put8(opcode);
  }

  /** A ModRM or a SIB byte. */
  private void fields(int high, int middle, int low) {
    put8(high << 6 | (middle & 7) << 3 | (low & 7));
  }

  private void displacement(int value, boolean small) {
    if (small) {
      put8(value);
    } else {
      put32(value);
    }
  }

  private static Operand baseOf(Operand slot) {
    return slot.place() == Operand.Place.STACK ? RSP : STATE;
  }

  @Override
  void link(ByteBuffer buffer, int position, int target) {
    buffer.putInt(position, target - position - Integer.BYTES);
  }

  @Override
  void patch(ByteBuffer buffer, int position, long value) {
    buffer.putLong(position, value);
  }

  @Override
  String describe(Operand operand) {
    int number = operand.number();
    return switch (operand.place()) {
      case GENERAL -> number < NAMES.size() ? NAMES.get(number) : "r" + number;
      case FLOAT -> "xmm" + number;
      case STACK, STATE -> "qword ptr [" + describe(baseOf(operand)) + "+" + operand.offset() + "]";
      case IMMEDIATE -> Integer.toString(number);
    };
  }
}
