package balas.ruby.literal;

/** The method names that the runtime itself calls. */
public final class Names {
  public static final RubySymbol CALL = RubySymbol.of("call");
  public static final RubySymbol CASE_EQUAL = RubySymbol.of("===");
  public static final RubySymbol COMPARE = RubySymbol.of("<=>");
  public static final RubySymbol CONST_ADDED = RubySymbol.of("const_added");
  public static final RubySymbol CONST_MISSING = RubySymbol.of("const_missing");
  public static final RubySymbol EACH = RubySymbol.of("each");
  public static final RubySymbol EQL = RubySymbol.of("eql?");
  public static final RubySymbol EQUAL = RubySymbol.of("==");
  public static final RubySymbol FREEZE = RubySymbol.of("freeze");
  public static final RubySymbol HASH = RubySymbol.of("hash");
  public static final RubySymbol INHERITED = RubySymbol.of("inherited");
  public static final RubySymbol INITIALIZE = RubySymbol.of("initialize");
  public static final RubySymbol INSPECT = RubySymbol.of("inspect");
  public static final RubySymbol IS_NIL = RubySymbol.of("nil?");
  public static final RubySymbol NOT = RubySymbol.of("!");
  public static final RubySymbol METHOD_MISSING = RubySymbol.of("method_missing");
  public static final RubySymbol NEW = RubySymbol.of("new");
  public static final RubySymbol RESPOND_TO = RubySymbol.of("respond_to?");
  public static final RubySymbol RESPOND_TO_MISSING = RubySymbol.of("respond_to_missing?");
  public static final RubySymbol TO_A = RubySymbol.of("to_a");
  public static final RubySymbol TO_ARY = RubySymbol.of("to_ary");
  public static final RubySymbol TO_F = RubySymbol.of("to_f");
  public static final RubySymbol TO_HASH = RubySymbol.of("to_hash");
  public static final RubySymbol TO_INT = RubySymbol.of("to_int");
  public static final RubySymbol TO_PROC = RubySymbol.of("to_proc");
  public static final RubySymbol TO_S = RubySymbol.of("to_s");
  public static final RubySymbol TO_STR = RubySymbol.of("to_str");

  private Names() {}
}
