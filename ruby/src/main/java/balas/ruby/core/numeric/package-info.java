/** The numeric tower from Integer to Complex, with Comparable, Math and Random. */
@NullMarked
package balas.ruby.core.numeric;

import org.jspecify.annotations.NullMarked;
