/** TracePoint, and the older trace functions of Kernel and Thread. */
@NullMarked
package balas.ruby.core.trace;

import org.jspecify.annotations.NullMarked;
