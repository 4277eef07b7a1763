package balas.ruby.compiler;

/**
 * Tells a program that grows from one that only makes bodies over and over, as by evaluating a
 * template for each request. The second must not look ever larger to {@link Thrift}, or it would
 * never be compiled.
 */
final class SourcePlaces {
  /** How many bodies each place has made, by a hash of the place. A few collisions do no harm. */
  private final byte[] counts = new byte[1 << 15];

  /** Notes a body from that line, and says whether the line has made only so many. */
  boolean adds(String path, int line) {
    int place = (path.hashCode() + line) & (counts.length - 1);
    if (counts[place] == Byte.MAX_VALUE) {
      return false;
    }
    counts[place]++;
    return true;
  }
}
