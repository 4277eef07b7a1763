/**
 * Turns Prism's tree into bytecode, a class for each part of the grammar. Rare constructs become
 * calls of primitives.
 */
@NullMarked
package balas.ruby.bytecode.translate;

import org.jspecify.annotations.NullMarked;
