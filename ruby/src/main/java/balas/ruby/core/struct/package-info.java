/** Struct and Data, whose members are hidden fields of plain objects. */
@NullMarked
package balas.ruby.core.struct;

import org.jspecify.annotations.NullMarked;
