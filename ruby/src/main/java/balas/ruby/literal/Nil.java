package balas.ruby.literal;

/** Ruby's {@code nil}. Java's null is never a Ruby value: it means "not given". */
public final class Nil {
  public static final Nil NIL = new Nil();

  private Nil() {}

  @Override
  public String toString() {
    return "nil";
  }
}
