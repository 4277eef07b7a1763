package balas.ruby.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What {@code parameters} gives for a builtin that CRuby writes in Ruby, where gems ask. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Introspected {
  /** Each is a kind and a name, such as "key uplevel". */
  String[] value();
}
