/** Watches a running program for the JIT's report. Uses the interpreter and the jit module. */
@NullMarked
package balas.crowny.explain;

import org.jspecify.annotations.NullMarked;
