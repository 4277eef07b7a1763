/** The events that tracing reports, and the hooks that listen to them. */
@NullMarked
package balas.ruby.runtime.trace;

import org.jspecify.annotations.NullMarked;
