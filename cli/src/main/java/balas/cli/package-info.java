/** The balas command: reads its options, and has the engine run the program. */
@NullMarked
package balas.cli;

import org.jspecify.annotations.NullMarked;
