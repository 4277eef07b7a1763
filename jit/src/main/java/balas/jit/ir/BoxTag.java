package balas.jit.ir;

/** Says, in place of a reference, that the value is the number in the bits beside it. */
public enum BoxTag {
  LONG,
  DOUBLE
}
