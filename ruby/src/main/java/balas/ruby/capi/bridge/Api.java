package balas.ruby.capi.bridge;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a static Java method as a function of the C API. The processor writes C's definition and
 * the Java that serves it. After an optional {@link Caller} and {@code Context}, parameters take
 * C's in order:
 *
 * <ul>
 *   <li>{@code long} takes any word as it is, a VALUE too; {@code int}, {@code boolean} and {@code
 *       double} take numbers;
 *   <li>{@code Object} takes a VALUE that may be stored; another Ruby type, one that is checked and
 *       only worked on; {@code Object[]}, a count and a pointer;
 *   <li>{@code RubySymbol} takes an ID or a name, {@code Encoding} a pointer, {@code String} a C
 *       string, and {@code byte[]} a pointer with the {@code long} that follows it, if one does.
 * </ul>
 *
 * <p>A parameter that a prototype lacks is zero or null. A null result is nil, or a null pointer.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Api {
  /** C prototypes without parameter names. The result may be {@code noreturn}. */
  String[] value();

  Effect effect() default Effect.ANY;

  /** What the bridge must know of a function. */
  enum Effect {
    ANY,
    /** Runs no Ruby code, and describes again whatever it changes. */
    QUIET,
    /** Is quiet, and returns an object that nothing else has seen. */
    FRESH,
    /** Uses the frame that called the C method. */
    FRAME
  }
}
