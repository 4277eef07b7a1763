/** Message digests, on the JDK's. */
@NullMarked
package balas.ruby.stdlib.digest;

import org.jspecify.annotations.NullMarked;
