/** The exception family of core. */
@NullMarked
package balas.ruby.core.exception;

import org.jspecify.annotations.NullMarked;
