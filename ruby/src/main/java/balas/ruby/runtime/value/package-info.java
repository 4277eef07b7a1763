/**
 * The builtin value types that the interpreter and the compiler handle directly. Their Ruby methods
 * are in core.
 */
@NullMarked
package balas.ruby.runtime.value;

import org.jspecify.annotations.NullMarked;
