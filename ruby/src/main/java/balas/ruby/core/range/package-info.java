/** The range family of core. */
@NullMarked
package balas.ruby.core.range;

import org.jspecify.annotations.NullMarked;
