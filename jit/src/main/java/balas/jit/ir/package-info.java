/**
 * The SSA form that every language compiles to. Values are typed by Java classes; it knows no guest
 * language.
 */
@NullMarked
package balas.jit.ir;

import org.jspecify.annotations.NullMarked;
