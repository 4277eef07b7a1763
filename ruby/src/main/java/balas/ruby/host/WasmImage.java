package balas.ruby.host;

/**
 * The layout of a file that holds a WebAssembly module as x86-64 code, ready to be mapped. It is a
 * context, tables, the code and the first bytes of the module's memory, in that order. The stack
 * lies just below it. The code checks every access against the memory's size, as the JVM would.
 *
 * <p>The constants are offsets in the context. Those up to {@link #TABLES} are fixed by Redline,
 * the compiler; the others lie where it leaves room.
 */
public final class WasmImage {
  public static final int FUNCTIONS = 0;
  public static final int RARE_OPERATIONS = 8;
  public static final int TRAP_CODE = 16;
  public static final int GROWTH = 36;
  public static final int ARGUMENTS = 40;
  public static final int STACK_LIMIT = 48;
  public static final int MEMMOVE = 56;
  public static final int MEMSET = 64;

  /** While this is not zero, every function returns at its start or at the head of a loop. */
  public static final int INTERRUPT = 72;

  public static final int GLOBALS = 200;
  public static final int GROW = 208;
  public static final int PAGES = 216;
  public static final int MEMORY = 224;
  public static final int TABLES = 232;

  /** The function that {@link #ENTRY} is to call. */
  public static final int CALLEE = 80;

  /** Takes the memory, the context and the arguments, and changes to the module's stack. */
  public static final int ENTRY = 88;

  /** Where the code starts. It ends at the memory. */
  public static final int CODE = 96;

  /** Where a list starts of the words that hold offsets, which are to become addresses. */
  public static final int POINTERS = 104;

  /** Where the text starts that has each export's name and offset, up to a zero byte. */
  public static final int EXPORTS = 112;

  public static final int CONTEXT_SIZE = 256;

  /** How far the memory may grow. */
  public static final int MOST_PAGES = 2048;

  public static final int PAGE_SIZE = 1 << 16;

  private WasmImage() {}
}
