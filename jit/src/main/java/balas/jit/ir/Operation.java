package balas.jit.ir;

/** What a node does. Each operation declares once how passes may treat it. */
public enum Operation {
  /** Belongs to no block. */
  CONSTANT(Nature.FLOATING),
  /** Stands for something that only the front end knows, and must not reach an instruction. */
  PLACEHOLDER(Nature.FLOATING),
  /**
   * In frame states only: input 0, unless that is one of the tags in its detail, a list. Tag n
   * makes input n + 1 the value.
   */
  TAGGED(Nature.FLOATING),
  /**
   * In frame states only: what an exit is to do in place of a {@link #NEW}, a {@link #FILLED_ARRAY}
   * or a pure {@link #CALL}. The detail is the original's, or the array's class.
   */
  REMOVED(Nature.FLOATING),

  PARAMETER(Nature.FIXED),
  PHI(Nature.FIXED),
  /** The throwable, at the start of a handler block. */
  CAUGHT(Nature.FIXED),

  // On ints, longs or doubles. Integers wrap, and shift counts are ints taken modulo the width.
  ADD(Nature.PURE),
  SUBTRACT(Nature.PURE),
  MULTIPLY(Nature.PURE),
  /** Doubles only. */
  DIVIDE(Nature.PURE),
  NEGATE(Nature.PURE),
  AND(Nature.PURE),
  OR(Nature.PURE),
  XOR(Nature.PURE),
  SHIFT_LEFT(Nature.PURE),
  SHIFT_RIGHT(Nature.PURE),
  /** Between int, long and double, as a Java cast does. */
  CONVERT(Nature.PURE),
  /** A double's bits as a long, or the reverse. */
  REINTERPRET(Nature.PURE),
  /** By a {@link Condition}; references by identity. */
  COMPARE(Nature.PURE),
  NOT(Nature.PURE),
  INSTANCE_OF(Nature.PURE),
  BOX(Nature.PURE),
  UNBOX(Nature.PURE),
  ARRAY_LENGTH(Nature.PURE),
  /** A cast that an earlier test has made safe. */
  NARROW(Nature.PURE),

  // On longs. These exit where the result is no long.
  ADD_EXACT(Nature.CHECK),
  SUBTRACT_EXACT(Nature.CHECK),
  MULTIPLY_EXACT(Nature.CHECK),
  FLOOR_DIVIDE(Nature.CHECK),
  FLOOR_MODULO(Nature.CHECK),
  /** Input 0, exiting unless it is at least zero and below input 1. */
  CHECK_INDEX(Nature.CHECK),
  /** A cast that exits if it fails. */
  CAST(Nature.CHECK),
  /** Exits unless its input is true. */
  GUARD(Nature.CHECK),
  /** Exits if an assumption of this code has broken. */
  CHECK_VALID(Nature.EFFECT),

  LOAD_FIELD(Nature.READ),
  LOAD_ELEMENT(Nature.READ),
  /** By a {@link Construction}. */
  NEW(Nature.ALLOCATION),
  /** Of the length given. */
  NEW_ARRAY(Nature.ALLOCATION),
  /** Of its inputs. */
  FILLED_ARRAY(Nature.ALLOCATION),
  STORE_FIELD(Nature.EFFECT),
  STORE_ELEMENT(Nature.EFFECT),
  /** Calls a {@link Callee}. */
  CALL(Nature.EFFECT),

  JUMP(Nature.END),
  /** To successor 0 if its input is true, else to successor 1. */
  BRANCH(Nature.END),
  /** To successor 1 if the call just before it threw, else to successor 0. */
  CATCH(Nature.END),
  RETURN(Nature.END),
  THROW(Nature.END),
  EXIT(Nature.END);

  /** How a node may be moved, merged or dropped. */
  public enum Nature {
    FLOATING,
    /** Has a value from the start of its block. */
    FIXED,
    /** Depends on its inputs alone. It may be moved later, but not above the tests before it. */
    PURE,
    /** Pure, but for the exit that it may take. */
    CHECK,
    READ,
    ALLOCATION,
    EFFECT,
    END
  }

  public final Nature nature;

  Operation(Nature nature) {
    this.nature = nature;
  }
}
