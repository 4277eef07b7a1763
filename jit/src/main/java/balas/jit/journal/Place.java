package balas.jit.journal;

/** A source line, and the name of the method, block or function that it is in. */
public record Place(String name, String path, int line) {
  @Override
  public String toString() {
    return path + ":" + line + " in " + name;
  }
}
