package balas.crowny.bytecode;

/** A place in a source file. Lines and columns count from 1, columns in code points. */
public record Position(String file, int line, int column) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
