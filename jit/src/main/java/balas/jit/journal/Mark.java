package balas.jit.journal;

/** What there is to say beside a source line. Backquotes in the text enclose code. */
public record Mark(Place place, Kind kind, String text) {
  /** What a mark is about. */
  public enum Kind {
    TYPES,
    INLINED,
    NOT_INLINED,
    ALLOCATION_REMOVED,
    ALLOCATION_KEPT
  }
}
