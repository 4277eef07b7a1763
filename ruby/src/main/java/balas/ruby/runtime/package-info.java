/**
 * One Ruby world: its classes, globals and per-fiber contexts. Uses bytecode and the host; the
 * interpreter, the compiler and core use it.
 */
@NullMarked
package balas.ruby.runtime;

import org.jspecify.annotations.NullMarked;
