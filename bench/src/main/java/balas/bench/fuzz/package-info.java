/** Looks for programs on which the JIT changes the answer, and narrows down what it finds. */
@NullMarked
package balas.bench.fuzz;

import org.jspecify.annotations.NullMarked;
