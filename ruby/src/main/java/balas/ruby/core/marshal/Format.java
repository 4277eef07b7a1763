package balas.ruby.core.marshal;

import balas.ruby.literal.RubySymbol;

/** The bytes that introduce each kind of value, and the names of fields that are not variables. */
final class Format {
  static final int MAJOR_VERSION = 4;
  static final int MINOR_VERSION = 8;

  static final char NIL_VALUE = '0';
  static final char TRUE = 'T';
  static final char FALSE = 'F';
  static final char SMALL_INTEGER = 'i';
  static final char BIG_INTEGER = 'l';
  static final char FLOAT = 'f';
  static final char SYMBOL = ':';
  static final char SYMBOL_LINK = ';';
  static final char LINK = '@';
  static final char STRING = '"';
  static final char REGEXP = '/';
  static final char ARRAY = '[';
  static final char HASH = '{';
  static final char HASH_WITH_DEFAULT = '}';
  static final char STRUCT = 'S';
  static final char OBJECT = 'o';
  static final char CLASS = 'c';
  static final char MODULE = 'm';
  static final char CLASS_OR_MODULE = 'M';

  /** What {@code _dump} gave. */
  static final char USER_BYTES = 'u';

  /** What {@code marshal_dump} gave. */
  static final char USER_VALUE = 'U';

  /** What {@code _dump_data} gave. */
  static final char USER_DATA = 'd';

  // These stand before a value, and qualify it.
  static final char WITH_FIELDS = 'I';
  static final char EXTENDED = 'e';
  static final char SUBCLASS = 'C';

  /** A number of at most this size takes one byte, which is {@link #SHORT_BIAS} further from 0. */
  static final int SHORT_LIMIT = 122;

  static final int SHORT_BIAS = 5;

  /** True for UTF-8, false for US-ASCII. */
  static final RubySymbol COMMON_ENCODING = RubySymbol.of("E");

  static final RubySymbol ENCODING = RubySymbol.of("encoding");
  static final RubySymbol KEYWORDS_FLAG = RubySymbol.of("K");
  static final RubySymbol DUMP_DATA = RubySymbol.of("_dump_data");

  private Format() {}
}
