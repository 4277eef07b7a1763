/** Turns hot register code into the shared IR, and looks after the compiled code. */
@NullMarked
package balas.crowny.compiler;

import org.jspecify.annotations.NullMarked;
