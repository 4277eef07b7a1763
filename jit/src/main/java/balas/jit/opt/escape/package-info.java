/** Partial escape analysis, the one pass that needs several files. Uses the IR alone. */
@NullMarked
package balas.jit.opt.escape;

import org.jspecify.annotations.NullMarked;
