/**
 * Turns profiled bytecode into IR, by running it on symbolic values. Start at {@link
 * balas.ruby.compiler.graph.Builder}. Calls go to {@code inline}, and builtins from there to {@code
 * intrinsic}.
 */
@NullMarked
package balas.ruby.compiler.graph;

import org.jspecify.annotations.NullMarked;
