/**
 * A runtime's only way to the operating system. Depends on nothing else in Balas. The operations
 * are declared here, and a {@link balas.ruby.host.Platform} in a folder of its own carries them
 * out.
 */
@NullMarked
package balas.ruby.host;

import org.jspecify.annotations.NullMarked;
