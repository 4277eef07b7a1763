package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.ruby.compiler.intrinsic.NumberIntrinsics.exact;
import static balas.ruby.compiler.intrinsic.NumberIntrinsics.plain;

import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.core.thread.RubyMutex;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.monitor.RubyMonitor;
import org.jspecify.annotations.Nullable;

/** The rule for each {@link Intrinsic}. */
final class Intrinsics {
  private Intrinsics() {}

  /** Builds a builtin's meaning in place; or returns null, having had no effect, if it cannot. */
  static @Nullable Node build(BuiltinCall c, Intrinsic intrinsic) {
    Builder b = c.b;
    return switch (intrinsic) {
      case ADD -> NumberIntrinsics.arithmetic(c, Operation.ADD_EXACT, Operation.ADD);
      case SUBTRACT -> NumberIntrinsics.arithmetic(c, Operation.SUBTRACT_EXACT, Operation.SUBTRACT);
      case MULTIPLY -> NumberIntrinsics.arithmetic(c, Operation.MULTIPLY_EXACT, Operation.MULTIPLY);
      case DIVIDE -> NumberIntrinsics.arithmetic(c, Operation.FLOOR_DIVIDE, Operation.DIVIDE);
      case MODULO -> exact(c, Operation.FLOOR_MODULO, c.integer(0), c.integer(1));
      case POWER -> NumberIntrinsics.square(c);
      case NEGATE -> NumberIntrinsics.negate(c);
      case ABS -> NumberIntrinsics.abs(c);
      case BIT_AND -> plain(c, Operation.AND, c.integer(0), c.integer(1));
      case BIT_OR -> plain(c, Operation.OR, c.integer(0), c.integer(1));
      case BIT_XOR -> plain(c, Operation.XOR, c.integer(0), c.integer(1));
      case BIT_NOT -> plain(c, Operation.XOR, c.integer(0), b.constant(-1L));
      case BIT_AT ->
          plain(c, Operation.AND, NumberIntrinsics.shift(c, Operation.SHIFT_RIGHT), b.constant(1L));
      case SHIFT_LEFT -> NumberIntrinsics.shift(c, Operation.SHIFT_LEFT);
      case SHIFT_RIGHT -> NumberIntrinsics.shift(c, Operation.SHIFT_RIGHT);
      case LESS -> NumberIntrinsics.compare(c, Condition.LESS);
      case LESS_EQUAL -> NumberIntrinsics.compare(c, Condition.LESS_EQUAL);
      case GREATER -> NumberIntrinsics.compare(c, Condition.GREATER);
      case GREATER_EQUAL -> NumberIntrinsics.compare(c, Condition.GREATER_EQUAL);
      case EQUAL -> NumberIntrinsics.compare(c, Condition.EQUAL);
      case ORDER -> NumberIntrinsics.order(c);
      case SUCC -> exact(c, Operation.ADD_EXACT, c.integer(0), b.constant(1L));
      case PRED -> exact(c, Operation.SUBTRACT_EXACT, c.integer(0), b.constant(1L));
      case IS_ZERO -> NumberIntrinsics.testBits(c, -1, Condition.EQUAL);
      case IS_EVEN -> NumberIntrinsics.testBits(c, 1, Condition.EQUAL);
      case IS_ODD -> NumberIntrinsics.testBits(c, 1, Condition.NOT_EQUAL);
      case TO_I ->
          c.isOnFloat() ? NumberIntrinsics.truncate(c, c.self(double.class)) : c.integer(0);
      case TO_F -> c.isOnFloat() ? c.self(double.class) : c.real(0);
      case FLOOR -> NumberIntrinsics.round(c, Links.Math.floor(NONE));
      case CEIL -> NumberIntrinsics.round(c, Links.Math.ceil(NONE));
      case SQRT -> NumberIntrinsics.squareRoot(c);
      case IS_LONG -> NumberIntrinsics.isLong(c);
      case TO_LONG -> c.integer(1);
      case LONG_ADD -> plain(c, Operation.ADD, c.integer(1), c.integer(2));
      case AT -> ArrayIntrinsics.at(c, c.integer(1));
      case FIRST -> ArrayIntrinsics.at(c, b.constant(0L));
      case LAST -> ArrayIntrinsics.at(c, b.constant(-1L));
      case SET_AT -> ArrayIntrinsics.set(c);
      case SIZE -> b.arrays.size(ArrayIntrinsics.array(c));
      case IS_EMPTY -> ArrayIntrinsics.isEmpty(c);
      case PUSH -> ArrayIntrinsics.push(c);
      case PUT -> ArrayIntrinsics.put(c);
      case AS_ARRAY -> b.arrays.asArray(c.call.operand(1), c.call.kinds(1));
      case SPLAT_COPY -> ArrayIntrinsics.copyOfLiteral(c);
      case RANGE -> ArrayIntrinsics.range(c);
      case RANGE_BEGIN -> ArrayIntrinsics.rangePart(c, Links.RubyRange.begin());
      case RANGE_END -> ArrayIntrinsics.rangePart(c, Links.RubyRange.end());
      case RANGE_EXCLUDES -> ArrayIntrinsics.rangePart(c, Links.RubyRange.exclusive());
      case NEW_HASH -> HashIntrinsics.empty(b);
      case MERGE -> HashIntrinsics.mergeNothing(c);
      case LOOK_UP -> HashIntrinsics.byKnownKey(c, true);
      case HAS_KEY -> HashIntrinsics.byKnownKey(c, false);
      case SUBSTRING -> ObjectIntrinsics.substring(c);
      case AS_STRING -> b.guards.known(c.call.operand(1), RubyString.class);
      case FREEZE_LITERAL -> ObjectIntrinsics.frozenLiteral(c);
      case MATCH -> RegexpIntrinsics.match(c, 0, Links.MatchSteps.index(READS));
      case MATCHES -> RegexpIntrinsics.match(c, 0, Links.MatchSteps.succeeded(READS));
      case MATCH_AGAINST -> RegexpIntrinsics.match(c, 1, Links.MatchSteps.index(READS));
      case NOTHING -> b.nil;
      case NOT -> b.ir.not(b.isTruthy(c.subject(0)));
      case SAME -> ObjectIntrinsics.identical(b, c.subject(0), c.subject(1));
      case NOT_NIL -> b.constant(false);
      case IS_NIL -> b.constant(true);
      case BLOCK_GIVEN -> b.ir.not(b.isNil(b.frames.homeBlock()));
      case CLASS_OF -> ObjectIntrinsics.classOf(c);
      case RESPONDS_TO -> ObjectIntrinsics.respondsTo(c);
      case IS_A -> ObjectIntrinsics.isA(b, c.subject(0), c.subject(1));
      case HAS_INSTANCE -> ObjectIntrinsics.isA(b, c.subject(1), c.subject(0));
      case HAS_FIELD -> ObjectIntrinsics.hasField(c);
      case TO_BLOCK -> ObjectIntrinsics.toBlock(c);
      case CLASS_VARIABLE -> ObjectIntrinsics.classVariable(c);
      case ENTER_MUTEX -> LockIntrinsics.enter(c, RubyMutex.class);
      case LEAVE_MUTEX -> LockIntrinsics.leave(c, RubyMutex.class);
      case ENTER_MONITOR -> LockIntrinsics.enter(c, RubyMonitor.class);
      case LEAVE_MONITOR -> LockIntrinsics.leave(c, RubyMonitor.class);
      case NONE,
          NEW,
          NEW_STRUCT,
          NEW_DATA,
          FILL_RECORD,
          NOT_EQUAL,
          SEND,
          PUBLIC_SEND,
          CALL_PROC,
          CALL_METHOD,
          METHOD,
          INSTANCE_METHOD,
          HAS_METHOD ->
          null;
    };
  }
}
