/** The struct family of core. */
@NullMarked
package balas.ruby.core.struct;

import org.jspecify.annotations.NullMarked;
