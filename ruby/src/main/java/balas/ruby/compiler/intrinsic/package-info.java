/**
 * Builds the meaning of builtins in place of calls to them. Works on the graph builder's present
 * path.
 */
@NullMarked
package balas.ruby.compiler.intrinsic;

import org.jspecify.annotations.NullMarked;
