/**
 * Decides what to compile and when, installs the code, and throws it away. Uses the interpreter's
 * profiles and the jit module.
 */
@NullMarked
package balas.ruby.compiler;

import org.jspecify.annotations.NullMarked;
