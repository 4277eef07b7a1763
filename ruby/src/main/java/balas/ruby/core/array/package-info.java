/** The array family of core. */
@NullMarked
package balas.ruby.core.array;

import org.jspecify.annotations.NullMarked;
