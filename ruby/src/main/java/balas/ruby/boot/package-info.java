/** Boots a runtime and runs a program in it, for the command and for the Java API. */
@NullMarked
package balas.ruby.boot;

import org.jspecify.annotations.NullMarked;
