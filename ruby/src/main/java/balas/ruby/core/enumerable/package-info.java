/** Enumerable, and Enumerator with its kin. */
@NullMarked
package balas.ruby.core.enumerable;

import org.jspecify.annotations.NullMarked;
