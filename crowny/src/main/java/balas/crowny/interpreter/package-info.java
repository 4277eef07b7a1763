/** The stack interpreter, which is the reference, and the register interpreter. */
@NullMarked
package balas.crowny.interpreter;

import org.jspecify.annotations.NullMarked;
