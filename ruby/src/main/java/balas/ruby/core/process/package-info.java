/** Process: ids, limits, clocks and the waiting for children. */
@NullMarked
package balas.ruby.core.process;

import org.jspecify.annotations.NullMarked;
