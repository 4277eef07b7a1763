/**
 * What the language itself rests on: the primitives that bytecode calls, and the methods that call
 * other methods.
 */
@NullMarked
package balas.ruby.core.language;

import org.jspecify.annotations.NullMarked;
