/** Starting other programs, with their descriptors and pipes. */
@NullMarked
package balas.ruby.core.io.command;

import org.jspecify.annotations.NullMarked;
