package balas.ruby.runtime.object;

/** How many slots of each sort an object has. */
public record Layout(int references, int primitives) {
  static final Layout EMPTY = new Layout(0, 0);

  /** The smallest member of the family with room for so many, or else the largest. */
  static Layout fitting(int references, int primitives) {
    return new Layout(
        SlotClasses.roundReferences(references), SlotClasses.roundPrimitives(primitives));
  }

  public RubyObject instantiate(Shape shape) {
    return SlotClasses.create(references, primitives, shape);
  }
}
