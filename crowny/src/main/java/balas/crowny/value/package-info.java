/** Crowny's values, and the meaning of each operator and builtin on them. */
@NullMarked
package balas.crowny.value;

import org.jspecify.annotations.NullMarked;
