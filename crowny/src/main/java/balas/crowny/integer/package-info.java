/** Turns wrapping arithmetic in a graph into 64-bit arithmetic. It knows the IR and no bytecode. */
@NullMarked
package balas.crowny.integer;

import org.jspecify.annotations.NullMarked;
