package balas.ruby.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a function that programs cannot see or redefine. Bytecode calls it directly, and the
 * core library's Ruby files as {@code Primitive.name(...)}. The signature is a {@link Builtin}'s
 * without self.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Primitive {
  String value();

  Effect effect() default Effect.ANY;

  Intrinsic intrinsic() default Intrinsic.NONE;
}
