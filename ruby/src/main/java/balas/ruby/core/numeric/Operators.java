package balas.ruby.core.numeric;

import balas.ruby.literal.RubySymbol;

/** The names of the methods that numbers call on one another. */
public final class Operators {
  public static final RubySymbol PLUS = RubySymbol.of("+");
  public static final RubySymbol MINUS = RubySymbol.of("-");
  public static final RubySymbol TIMES = RubySymbol.of("*");
  public static final RubySymbol DIVIDE = RubySymbol.of("/");
  public static final RubySymbol MODULO = RubySymbol.of("%");
  public static final RubySymbol POWER = RubySymbol.of("**");
  public static final RubySymbol NEGATE = RubySymbol.of("-@");
  public static final RubySymbol LESS = RubySymbol.of("<");
  public static final RubySymbol LESS_OR_EQUAL = RubySymbol.of("<=");
  public static final RubySymbol GREATER = RubySymbol.of(">");
  public static final RubySymbol GREATER_OR_EQUAL = RubySymbol.of(">=");
  public static final RubySymbol AND = RubySymbol.of("&");
  public static final RubySymbol OR = RubySymbol.of("|");
  public static final RubySymbol XOR = RubySymbol.of("^");
  public static final RubySymbol COERCE = RubySymbol.of("coerce");
  public static final RubySymbol DIV = RubySymbol.of("div");
  public static final RubySymbol DIVMOD = RubySymbol.of("divmod");
  public static final RubySymbol FDIV = RubySymbol.of("fdiv");
  public static final RubySymbol QUO = RubySymbol.of("quo");
  public static final RubySymbol REMAINDER = RubySymbol.of("remainder");
  public static final RubySymbol IS_ZERO = RubySymbol.of("zero?");
  public static final RubySymbol SUCC = RubySymbol.of("succ");
  public static final RubySymbol TO_I = RubySymbol.of("to_i");
  public static final RubySymbol TO_R = RubySymbol.of("to_r");

  private Operators() {}
}
