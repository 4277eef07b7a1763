package balas.ruby.runtime.object;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the build generate a subclass for each pair of sizes, with fields {@code r0, r1...} and
 * {@code p0, p1...}, and the class {@code SlotClasses} that creates them.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface SlotFamily {
  int[] references();

  int[] primitives();
}
