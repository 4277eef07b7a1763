/**
 * Decides what a call reaches and how to get there: inlined, unboxed or generic. Works on the graph
 * builder's present path.
 */
@NullMarked
package balas.ruby.compiler.inline;

import org.jspecify.annotations.NullMarked;
