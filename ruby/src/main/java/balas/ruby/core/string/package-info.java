/** The string family of core. */
@NullMarked
package balas.ruby.core.string;

import org.jspecify.annotations.NullMarked;
