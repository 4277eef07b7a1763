/** The collector as programs see it: GC, ObjectSpace, finalizers and weak maps. */
@NullMarked
package balas.ruby.core.memory;

import org.jspecify.annotations.NullMarked;
