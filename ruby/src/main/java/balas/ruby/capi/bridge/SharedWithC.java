package balas.ruby.capi.bridge;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has a class's constants written to a header, each with "BALAS_" before its name. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface SharedWithC {}
