/** Linux's numbers, layouts and C library. Only {@link balas.ruby.host.Platform} names it. */
@NullMarked
package balas.ruby.host.linux;

import org.jspecify.annotations.NullMarked;
