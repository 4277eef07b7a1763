/** The process family of core. */
@NullMarked
package balas.ruby.core.process;

import org.jspecify.annotations.NullMarked;
