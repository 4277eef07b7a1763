/**
 * Turns profiled bytecode into IR, by running it on symbolic values. Inlines, unboxes and
 * speculates as it goes.
 */
@NullMarked
package balas.ruby.compiler.build;

import org.jspecify.annotations.NullMarked;
