/** The kernel family of core. */
@NullMarked
package balas.ruby.core.kernel;

import org.jspecify.annotations.NullMarked;
