/** Runs a Crowny program: the one entry to this module. */
@NullMarked
package balas.crowny;

import org.jspecify.annotations.NullMarked;
