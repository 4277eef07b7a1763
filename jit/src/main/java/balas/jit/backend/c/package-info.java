/** The C back end, which runs the system's C compiler and loads its output. */
@NullMarked
package balas.jit.backend.c;

import org.jspecify.annotations.NullMarked;
