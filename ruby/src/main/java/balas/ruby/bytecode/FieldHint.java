package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;

/** What an assignment's source suggests that an instance variable will hold. */
public record FieldHint(RubySymbol name, Guess guess, int parameter) {
  /** The guess; {@code PARAMETER} defers to the argument at {@code parameter}. */
  public enum Guess {
    NUMBER,
    REFERENCE,
    PARAMETER,
    UNKNOWN
  }
}
