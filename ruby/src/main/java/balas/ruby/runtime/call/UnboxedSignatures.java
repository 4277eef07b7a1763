package balas.ruby.runtime.call;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the build generate {@code TypedEntry}, with a method for each way to pass and return unboxed
 * values. Each boxes and takes the plain entry, until compiled code overrides it.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface UnboxedSignatures {
  /** The most parameters among which any may be unboxed. */
  int unboxed();

  /** The most parameters that are passed without an array. */
  int direct();
}
