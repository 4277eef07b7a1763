/** The stack and register forms of a program, and the translation between them. */
@NullMarked
package balas.crowny.bytecode;

import org.jspecify.annotations.NullMarked;
