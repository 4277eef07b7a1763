package balas.ruby.bytecode.store;

/**
 * The kinds of value in a stored script.
 *
 * <p>The bytes are the values, each its tag and then its parts; a table of their offsets, at four
 * bytes each; and the number of values, in four more. The last value is the root. A part is a
 * number of seven bits to the byte, a run of bytes after its length, or the index of another value.
 * So each value can be read alone, and a method's code waits for its first call. No path is stored:
 * the same bytes serve a file wherever it lies.
 */
enum Tag {
  ABSENT,
  NIL,
  TRUE,
  FALSE,
  LONG,
  DOUBLE,
  BIG_INTEGER,
  TEXT,
  ENCODING,
  SYMBOL,
  STRING_LITERAL,
  /** An object that is only compared with itself. */
  TOKEN,
  LINE_PROBE,
  BRANCH_PROBE,
  ENTRY_PROBE,
  LIST,
  CALL,
  PARAMETERS,
  ORIGIN,
  CODE,
  METHOD,
  SCRIPT
}
