/** Exception and its subclasses, raising, backtraces and warnings. */
@NullMarked
package balas.ruby.core.exception;

import org.jspecify.annotations.NullMarked;
