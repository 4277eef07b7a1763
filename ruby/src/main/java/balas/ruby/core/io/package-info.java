/** The io family of core. */
@NullMarked
package balas.ruby.core.io;

import org.jspecify.annotations.NullMarked;
