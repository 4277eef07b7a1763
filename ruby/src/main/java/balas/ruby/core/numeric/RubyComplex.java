package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;

/** An instance of Complex: two real numbers of any class. */
public final class RubyComplex extends RubyBasicObject {
  public final Object real;
  public final Object imaginary;

  private RubyComplex(Shape shape, Object real, Object imaginary) {
    super(shape);
    this.real = real;
    this.imaginary = imaginary;
  }

  public static RubyComplex of(Context ctx, Object real, Object imaginary) {
    return ofClass(ctx.core(CoreClass.COMPLEX), real, imaginary);
  }

  static RubyComplex ofClass(RubyClass type, Object real, Object imaginary) {
    return new RubyComplex(type.bareShape.frozen(), real, imaginary);
  }

  @Primitive("imaginary_literal")
  public static RubyComplex literal(Context ctx, Object imaginary) {
    return of(ctx, 0L, imaginary);
  }

  /** Another of the same class. */
  RubyComplex with(Object newReal, Object newImaginary) {
    return ofClass(realClass(), newReal, newImaginary);
  }

  /** The real part of a Complex that has exactly no other; any other value as it is. */
  static Object simplify(Context ctx, Object value) {
    return value instanceof RubyComplex complex && Numbers.isExactZero(ctx, complex.imaginary)
        ? complex.real
        : value;
  }
}
