/** Reads Hanseon source, and compiles it to stack bytecode in one pass. */
@NullMarked
package balas.crowny.syntax;

import org.jspecify.annotations.NullMarked;
