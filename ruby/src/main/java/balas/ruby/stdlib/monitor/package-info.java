/** Monitor, the lock that its owner may take again. */
@NullMarked
package balas.ruby.stdlib.monitor;

import org.jspecify.annotations.NullMarked;
