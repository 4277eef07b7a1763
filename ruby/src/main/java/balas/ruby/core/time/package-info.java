/** The time family of core. */
@NullMarked
package balas.ruby.core.time;

import org.jspecify.annotations.NullMarked;
