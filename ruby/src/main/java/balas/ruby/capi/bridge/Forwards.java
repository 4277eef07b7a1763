package balas.ruby.capi.bridge;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares functions of the C API that only call a method, one on each line: a prototype, "=", and
 * the method's name. The receiver is the first argument, or a core module named before a dot. The
 * method is core's own, whatever a program has defined, unless "send" comes first.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Forwards {
  String value();
}
