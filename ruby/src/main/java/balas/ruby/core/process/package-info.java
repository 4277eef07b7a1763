/** Process, the methods of Kernel that start programs, and the end of this one. */
@NullMarked
package balas.ruby.core.process;

import org.jspecify.annotations.NullMarked;
