package balas.ruby.core.time;

/** What {@link Strftime} prints. */
public interface Moment {
  CalendarFields fields();

  /** An Integer. */
  Object epochSeconds();

  /** The first digits of the fraction of the second. */
  String decimals(int count);

  /** The zone's name, a char for each byte. */
  String zone();

  /** In seconds east of UTC. */
  int offset();

  boolean isUtc();

  /** A Date knows two more directives than a Time, and forgives an unfinished one. */
  boolean isDate();
}
