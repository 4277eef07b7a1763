/** The thread family of core. */
@NullMarked
package balas.ruby.core.thread;

import org.jspecify.annotations.NullMarked;
