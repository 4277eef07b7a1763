/** Range, and how other classes read a range as positions. */
@NullMarked
package balas.ruby.core.range;

import org.jspecify.annotations.NullMarked;
