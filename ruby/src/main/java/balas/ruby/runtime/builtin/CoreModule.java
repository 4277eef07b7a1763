package balas.ruby.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the class or module, such as "File::Stat", that a Java class holds builtins for. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface CoreModule {
  String value();
}
