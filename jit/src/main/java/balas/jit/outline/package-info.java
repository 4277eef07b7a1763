/** Moves the innermost loops of a JVM graph into native regions, for any language. */
@NullMarked
package balas.jit.outline;

import org.jspecify.annotations.NullMarked;
