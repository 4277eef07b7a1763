package balas.ruby.runtime.object;

/** A plain object. A Java object cannot grow, so its class picks one of a family of sizes. */
@SlotFamily(
    references = {0, 2, 4, 6, 8, 12, 16, 32, 96},
    primitives = {0, 1, 2, 3, 4, 6, 8, 16, 32, 96})
public class RubyObject extends RubyBasicObject {
  public RubyObject(Shape shape) {
    super(shape);
  }
}
