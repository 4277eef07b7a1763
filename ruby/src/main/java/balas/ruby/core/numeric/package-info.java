/** The numeric family of core. */
@NullMarked
package balas.ruby.core.numeric;

import org.jspecify.annotations.NullMarked;
