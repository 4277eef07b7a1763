package balas.ruby.stdlib.psych;

/** The ways to write a scalar, with their numbers in Psych::Nodes::Scalar. */
enum Style {
  PLAIN(1),
  SINGLE_QUOTED(2),
  DOUBLE_QUOTED(3),
  LITERAL(4),
  FOLDED(5);

  final long number;

  Style(long number) {
    this.number = number;
  }

  static Style of(long number) {
    for (Style style : values()) {
      if (style.number == number) {
        return style;
      }
    }
    return PLAIN;
  }
}
