/** The enumerable family of core. */
@NullMarked
package balas.ruby.core.enumerable;

import org.jspecify.annotations.NullMarked;
