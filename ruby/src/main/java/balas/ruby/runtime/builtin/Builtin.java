package balas.ruby.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a public static Java method, with a name unique in its class, as a Ruby method. Its
 * signature gives the rest. In order:
 *
 * <ul>
 *   <li>{@code Context}, if wanted;
 *   <li>self, cast to the type declared ({@code double} for a Float);
 *   <li>required arguments, then optional ones, which are {@code @Nullable} and null when absent.
 *       Each is converted as Ruby would if it is declared {@code long}, {@code int}, {@code
 *       double}, {@code boolean} (truthiness), {@code RubyString}, {@code RubySymbol}, {@code
 *       RubyArray}, {@code RubyHash} or {@code RubyModule}; any other type is a plain cast;
 *   <li>{@code Object[]} for the rest, or {@code Arguments} for the rest with the keyword flag;
 *   <li>in any order: {@code Keywords}; {@code @Nullable RubyProc block}, by that name; {@code
 *       Frame}, the caller's; {@code SpecialVariables}, the caller's {@code $~} and {@code $_}.
 * </ul>
 *
 * <p>The result may be a Ruby value, {@code long}, {@code int}, {@code double}, {@code boolean}, a
 * Java {@code String} (a new UTF-8 string) or {@code void}. Null becomes nil.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Builtin {
  /** The Ruby name and its aliases. */
  String[] value();

  Kind kind() default Kind.PUBLIC;

  Effect effect() default Effect.ANY;

  Intrinsic intrinsic() default Intrinsic.NONE;

  /** Where the method goes. */
  enum Kind {
    PUBLIC,
    PRIVATE,
    SINGLETON,
    PRIVATE_SINGLETON,
    /** A private instance method and a public singleton method. */
    MODULE_FUNCTION
  }
}
