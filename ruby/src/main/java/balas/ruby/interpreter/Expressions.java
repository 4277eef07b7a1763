package balas.ruby.interpreter;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.Body;

/** Picks the kind of expression for an instruction. */
final class Expressions {
  private static final RubySymbol ARRAY_SIZE = RubySymbol.of("array_size");
  private static final RubySymbol AS_STRING = RubySymbol.of("as_string");

  private Expressions() {}

  /** {@code operands} are what it reads, in order, but with a call's block last. */
  static Expression of(Body body, int pc, Expression[] operands) {
    int[] words = body.code.instructions;
    int site = Opcode.site(words, pc);
    int level = Opcode.level(words, pc);
    int number = Opcode.number(words, pc);
    return switch (Opcode.at(words, pc)) {
      case MOVE -> operands[0];
      case GET_OUTER ->
          level == 1 ? Expression.outerRegister(number) : Variables.getOuter(level, number);
      case SET_OUTER -> Variables.setOuter(level, number, operands[0]);
      case GET_FIELD -> Variables.getField(site);
      case SET_FIELD -> Variables.setField(pc, site, operands[0]);
      case GET_CONSTANT -> new Variables.GetConstant(pc, site, null);
      case GET_SCOPED_CONSTANT -> new Variables.GetConstant(pc, site, operands[0]);
      case GET_GLOBAL -> Variables.getGlobal(pc, site);
      case SET_GLOBAL -> Variables.setGlobal(pc, site, operands[0]);
      case GET_KEPT -> Literals.getKept(site);
      case KEEP -> Literals.keep(number, operands[0]);
      case NEW_STRING -> Literals.newString(operands[0]);
      case NEW_ARRAY -> Literals.newArray(site, operands);
      case NEW_BLOCK -> Literals.newBlock(site, false);
      case NEW_LAMBDA -> Literals.newBlock(site, true);
      case END_BLOCK, BREAK, RETURN_HOME, RETHROW -> Unwinding.leaving(pc, words[pc], operands[0]);
      case CALL, SUPER, PRIMITIVE -> call(body, pc, (CallInfo) body.code.siteInfo[site], operands);
      case YIELD -> new Yield(pc, site, (CallInfo) body.code.siteInfo[site], operands);
      case ELEMENT -> new Operator.Element(site, operands[0], operands[1]);
      case ADD -> Operator.add(body, pc, operands);
      case SUBTRACT -> Operator.subtract(body, pc, operands);
      case MULTIPLY, DIVIDE, MODULO, BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT ->
          Operator.other(body, pc, operands);
      case LESS ->
          operands[1] instanceof Calls.ArraySize size && size.isInert()
              ? Operator.belowSize(body, pc, operands, size)
              : new Operator.Compare(body, pc, operands);
      case LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL, CASE_EQUAL ->
          new Operator.Compare(body, pc, operands);
      case INDEX -> Operator.index(body, pc, operands);
      case SET_INDEX -> Operator.setIndex(body, pc, operands);
      case LOOP, JUMP, IF_TRUTHY, IF_FALSY, IF_NIL, IF_GIVEN, RETURN ->
          throw new IllegalArgumentException("a step, not an expression");
    };
  }

  private static Expression call(Body body, int pc, CallInfo info, Expression[] operands) {
    int opcode = body.code.instructions[pc];
    int count = operands.length - 2;
    if (opcode == Op.PRIMITIVE && info.name() == ARRAY_SIZE) {
      return new Calls.ArraySize(body, pc, operands);
    } else if (opcode == Op.PRIMITIVE && info.name() == AS_STRING) {
      return Calls.asString(body, pc, operands);
    } else if (!info.isPlain() || count > Call.MAX_DIRECT) {
      return Calls.general(body, pc, operands);
    }
    return count == 0 ? Calls.bare(body, pc, operands) : Calls.direct(body, pc, operands);
  }
}
