/**
 * When code is compiled, installed and thrown away: options, the queue, assumptions, exits and
 * statistics.
 */
@NullMarked
package balas.jit.tiering;

import org.jspecify.annotations.NullMarked;
