/** The regexp family of core. */
@NullMarked
package balas.ruby.core.regexp;

import org.jspecify.annotations.NullMarked;
