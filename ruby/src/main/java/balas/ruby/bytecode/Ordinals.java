package balas.ruby.bytecode;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has the build generate {@code Op}, with an int constant for each opcode, to switch on. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface Ordinals {}
