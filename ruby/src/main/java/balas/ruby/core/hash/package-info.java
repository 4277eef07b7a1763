/** The hash family of core. */
@NullMarked
package balas.ruby.core.hash;

import org.jspecify.annotations.NullMarked;
