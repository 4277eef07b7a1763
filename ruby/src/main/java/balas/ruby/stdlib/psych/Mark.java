package balas.ruby.stdlib.psych;

/** A place in the text, counted in characters from zero. */
record Mark(long index, long line, int column) {
  static final Mark START = new Mark(0, 0, 0);
}
