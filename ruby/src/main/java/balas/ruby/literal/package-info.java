/**
 * Immutable values that bytecode can hold and that all runtimes share. Depends on nothing else
 * here.
 */
@NullMarked
package balas.ruby.literal;

import org.jspecify.annotations.NullMarked;
