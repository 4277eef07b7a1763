package balas.ruby.parse;

/** What string literals are in a file that has no {@code frozen_string_literal} comment. */
public enum StringLiterals {
  UNSPECIFIED(0),
  FROZEN(1),
  MUTABLE(-1);

  final int prismCode;

  StringLiterals(int prismCode) {
    this.prismCode = prismCode;
  }
}
