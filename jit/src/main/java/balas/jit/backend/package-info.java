/** The choice among the back ends. */
@NullMarked
package balas.jit.backend;

import org.jspecify.annotations.NullMarked;
