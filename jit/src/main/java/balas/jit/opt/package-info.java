/** The passes over the IR, one to a file. */
@NullMarked
package balas.jit.opt;

import org.jspecify.annotations.NullMarked;
