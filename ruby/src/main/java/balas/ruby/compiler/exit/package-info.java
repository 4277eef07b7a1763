/**
 * The way back from compiled code: what a frame state says, and how the interpreter's frames are
 * rebuilt from it.
 */
@NullMarked
package balas.ruby.compiler.exit;

import org.jspecify.annotations.NullMarked;
