package balas.ruby.core.numeric;

import balas.ruby.core.Family;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.ConstantTable;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.List;

/** Sets up the numeric classes, Math and Random. */
public final class NumericFamily implements Family {
  /** What Numeric offers that makes no sense without an order. */
  private static final List<String> UNORDERED =
      List.of(
          "%",
          "<",
          "<=",
          ">",
          ">=",
          "between?",
          "clamp",
          "div",
          "divmod",
          "modulo",
          "remainder",
          "floor",
          "ceil",
          "round",
          "truncate",
          "step",
          "i",
          "positive?",
          "negative?");

  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    CoreClasses classes = runtime.classes;
    undefine(classes.integer.metaClass(), List.of("new"));
    undefine(classes.floatClass.metaClass(), List.of("new"));
    defineFloatConstants(classes.floatClass.constants);

    RubyClass rational = runtime.defineClass("Rational", classes.numeric, Allocator.NONE);
    RubyClass complex = runtime.defineClass("Complex", classes.numeric, Allocator.NONE);
    undefine(rational.metaClass(), List.of("new", "allocate"));
    undefine(complex.metaClass(), List.of("new", "allocate"));
    undefine(complex, UNORDERED);
    complex.constants.set("I", RubyComplex.ofClass(complex, 0L, 1L));

    RubyModule math = runtime.defineModule("Math");
    math.constants.set("PI", Math.PI);
    math.constants.set("E", Math.E);
    runtime.defineClass(MathFunctions.DOMAIN_ERROR, classes.error(ErrorClass.STANDARD_ERROR), null);

    runtime.defineLazily(classes.object, "Random", ctx -> RubyRandom.define(runtime));
  }

  @Override
  public List<String> files() {
    return List.of("core/numeric");
  }

  private static void defineFloatConstants(ConstantTable constants) {
    constants.set("INFINITY", Double.POSITIVE_INFINITY);
    constants.set("NAN", Double.NaN);
    constants.set("EPSILON", Math.ulp(1.0));
    constants.set("MAX", Double.MAX_VALUE);
    constants.set("MIN", Double.MIN_NORMAL);
    constants.set("RADIX", 2L);
    constants.set("MANT_DIG", (long) Double.PRECISION);
    constants.set("DIG", 15L);
    constants.set("MAX_EXP", Double.MAX_EXPONENT + 1L);
    constants.set("MIN_EXP", Double.MIN_EXPONENT + 1L);
    constants.set("MAX_10_EXP", 308L);
    constants.set("MIN_10_EXP", -307L);
  }

  private static void undefine(RubyModule module, List<String> names) {
    for (String name : names) {
      module.methods.putInitial(new UndefinedMethod(module, RubySymbol.of(name)));
    }
  }
}
