/** The steps of the build that make the home folder and store bytecode. No runtime uses them. */
@NullMarked
package balas.ruby.assembly;

import org.jspecify.annotations.NullMarked;
