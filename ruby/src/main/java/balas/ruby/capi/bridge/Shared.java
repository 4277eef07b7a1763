package balas.ruby.capi.bridge;

/** The numbers that Java and C agree on. They are built into extensions that users keep. */
@SharedWithC
public final class Shared {
  /** Changing any number here, or what a function means, takes a new version. */
  static final int VERSION = 1;

  // Immediate values.
  public static final long FALSE = 0;
  public static final long NIL = 4;
  public static final long TRUE = 0x14;
  public static final long UNDEF = 0x24;
  static final int SYMBOL_TAG = 0x0c;
  static final long FLONUM_BIAS = 0x300L << 52;
  static final int FIRST_ID = 128;

  // A slot's flags.
  static final int T_NONE = 0;
  public static final int T_OBJECT = 1;
  public static final int T_CLASS = 2;
  public static final int T_MODULE = 3;
  public static final int T_FLOAT = 4;
  public static final int T_STRING = 5;
  public static final int T_REGEXP = 6;
  public static final int T_ARRAY = 7;
  public static final int T_HASH = 8;
  public static final int T_STRUCT = 9;
  public static final int T_BIGNUM = 10;
  public static final int T_FILE = 11;
  public static final int T_DATA = 12;
  public static final int T_MATCH = 13;
  public static final int T_COMPLEX = 14;
  public static final int T_RATIONAL = 15;
  public static final int T_NIL = 17;
  public static final int T_TRUE = 18;
  public static final int T_FALSE = 19;
  public static final int T_SYMBOL = 20;
  public static final int T_FIXNUM = 21;
  static final int T_UNDEF = 22;
  static final int T_IMEMO = 26;
  static final int T_NODE = 27;
  static final int T_ICLASS = 28;
  static final int T_ZOMBIE = 29;
  static final int T_MOVED = 30;
  static final int T_MASK = 31;
  static final int FROZEN = 1 << 11;
  static final int ENCODING_SHIFT = 32;

  // Where members lie, which edge.c checks.
  static final int SLOT_SIZE = 48;
  static final int SLOT_STAMP = 16;
  static final int SLOT_FIRST = 24;
  static final int SLOT_SECOND = 32;
  static final int SLOT_THIRD = 40;
  static final int STACK_RESULT = 16;
  static final int STACK_SIGNAL = 32;
  static final int STACK_FAULT_ADDRESS = 40;
  static final int WORLD_EPOCH = 8;
  static final int WORLD_ALLOCATED = 16;
  static final int WORLD_MARKS = 24;
  static final int WORLD_MARK_COUNT = 32;
  static final int WORLD_MARKING = 48;
  static final int WORLD_SLOTS = 56;
  static final int WORLD_SLOT_COUNT = 64;
  static final int WORLD_PLAIN_EPOCH = 80;
  static final int WORLD_SCRATCH = 88;
  static final int WORLD_SPARE_COUNT = 104;
  static final int SPARE_SLOTS = 256;
  static final int WORLD_ENCODINGS = WORLD_SPARE_COUNT + Long.BYTES * (1 + SPARE_SLOTS);
  static final int ENCODING_SIZE = 24;
  static final int MOST_ENCODINGS = 256;

  // The edge's table.
  static final int EDGE_VERSION = 0;
  static final int EDGE_NEW_WORLD = 1;
  static final int EDGE_JOIN = 2;
  static final int EDGE_INITIALIZE = 3;
  static final int EDGE_USES_FRAMES = 4;
  static final int EDGE_NEW_STACK = 5;
  static final int EDGE_FREE_STACK = 6;
  static final int EDGE_ADOPT_THREAD = 7;
  static final int EDGE_START = 8;
  static final int EDGE_RESUME = 9;
  static final int EDGE_RUN_OUTSIDE = 10;
  static final int EDGE_RESIZE = 11;
  static final int EDGE_FREE = 12;
  static final int EDGE_MARK_DATA = 13;
  static final int EDGE_FREE_DATA = 14;
  static final int EDGE_SIZE_DATA = 15;
  static final int CRASHED = 1;

  /** How much of a native stack may be used. A guard lies below. */
  static final int STACK_ROOM = 8 << 20;

  // Flags and codes of the API.
  static final int ENCODING_UNICODE = 1;
  static final int ENCODING_DUMMY = 2;
  public static final int RANGE_ASCII = 1 << 20;
  public static final int RANGE_VALID = 2 << 20;
  public static final int RANGE_BROKEN = 3 << 20;
  public static final int INVALID_REPLACE = 0x2;
  public static final int UNDEF_REPLACE = 0x20;
  public static final int UNIVERSAL_NEWLINE = 0x100;
  public static final int CRLF_NEWLINE = 0x1000;
  public static final int CR_NEWLINE = 0x2000;
  public static final int PACK_MSWORD_FIRST = 0x1;
  public static final int PACK_MSBYTE_FIRST = 0x10;
  public static final int PACK_2COMP = 0x80;
  public static final int PACK_NEGATIVE = 0x200;
  public static final int CONTINUE = 0;
  public static final int STOP = 1;
  public static final int DELETE = 2;
  public static final int READABLE = 0x1;
  public static final int WRITABLE = 0x2;
  public static final int BINARY = 0x4;
  public static final int SYNC = 0x8;
  public static final int APPEND = 0x40;
  public static final int TEXT = 0x1000;
  public static final int EXTERNAL = 0x10000;
  public static final int UNINITIALIZED = -2;
  public static final int LEAVE_INTERRUPTS = 0x1;
  public static final int FAIL_IF_PENDING = 0x8;

  private Shared() {}
}
