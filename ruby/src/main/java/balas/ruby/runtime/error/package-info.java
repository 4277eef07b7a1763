/** Exceptions and the other ways to leave a frame, with backtraces and warnings. */
@NullMarked
package balas.ruby.runtime.error;

import org.jspecify.annotations.NullMarked;
