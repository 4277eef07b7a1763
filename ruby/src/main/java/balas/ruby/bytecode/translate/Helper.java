package balas.ruby.bytecode.translate;

import balas.ruby.literal.RubySymbol;
import java.util.Locale;

/** The primitives that translated code calls, for the constructs that have no opcode. */
public enum Helper {
  ALIAS_GLOBAL,
  ALIAS_METHOD,
  ANSWERS_TO("answers_to?"),
  ANY_MATCHES("any_matches?"),
  ANY_RESCUES("any_rescues?"),
  ARRAY_CONCAT,
  ARRAY_MIDDLE,
  ARRAY_PUSH,
  ARRAY_PUSH_KEYWORDS,
  ARRAY_SIZE,
  ARRAY_TRAILING,
  AS_STRING,
  CAUGHT_EXCEPTION,
  CHECKED_ELEMENTS,
  CHECKED_KEYS,
  CLASS_VARIABLE_GET,
  CLASS_VARIABLE_SET,
  COUNT_CALL,
  COUNT_RUN,
  DEFINE_METHOD,
  DEFINE_SINGLETON_METHOD,
  DESTRUCTURE,
  ELEMENTS_AFTER,
  ENCODING_OBJECT,
  ENTER_HANDLER,
  FLIP_FLOP,
  FREEZE_DEEPLY,
  FREEZE_LITERAL,
  FROZEN_STRING,
  HASH_EXTEND,
  HASH_LITERAL,
  HASH_MERGE,
  HASH_WITHOUT,
  HAS_CLASS_VARIABLE("class_variable?"),
  HAS_FIELD("field?"),
  HAS_GLOBAL("global?"),
  HAS_LEXICAL_CONSTANT("lexical_constant?"),
  HAS_METHOD("method?"),
  HAS_SCOPED_CONSTANT("scoped_constant?"),
  HAS_SUPER("super?"),
  IMAGINARY_LITERAL,
  INTERN,
  INTERPOLATE,
  IS_PENDING_RETURN("pending_return?"),
  IS_STANDARD_ERROR("standard_error?"),
  KEYWORDS_FROM,
  LEAVE_HANDLER,
  LEXICAL_MODULE,
  LONG_ADD,
  MATCH_GROUP,
  MATCH_NAMED,
  NO_MATCHING_PATTERN,
  OBJECT_CLASS,
  ONLY_ONCE,
  OPEN_CLASS,
  OPEN_MODULE,
  PATTERN_MISMATCH,
  PENDING_RETURN,
  PENDING_RETURN_VALUE,
  PUBLIC_NAMESPACE,
  RANGE_LITERAL,
  RATIONAL_LITERAL,
  REGEXP_LITERAL,
  REGEXP_PART,
  RESCUES("rescues?"),
  RUN_MODULE_BODY,
  SET_CONSTANT,
  SINGLETON_CLASS,
  SIZE_FITS("size_fits?"),
  SOLE_OR_ALL,
  SOURCE_PATH,
  SPLAT,
  SPLAT_COPY,
  TO_BLOCK,
  UNDEFINE_METHOD,
  UNSUPPORTED,
  WARN;

  public final RubySymbol primitive;

  Helper() {
    primitive = RubySymbol.of(name().toLowerCase(Locale.ROOT));
  }

  Helper(String name) {
    primitive = RubySymbol.of(name);
  }
}
