package balas.ruby.runtime.object;

/** A line of a file. */
public record SourceLocation(String path, int line) {
  @Override
  public String toString() {
    return path + ":" + line;
  }
}
