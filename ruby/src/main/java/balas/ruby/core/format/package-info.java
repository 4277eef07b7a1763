/** The format family of core. */
@NullMarked
package balas.ruby.core.format;

import org.jspecify.annotations.NullMarked;
