package balas.jit.ir;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Has the build write {@code Links}, so that naming a member that these classes lack fails it. */
@Retention(RetentionPolicy.SOURCE)
public @interface LinksTo {
  Class<?>[] value();
}
