/** A runtime's only way to the operating system. Depends on nothing else in Balas. */
@NullMarked
package balas.ruby.host;

import org.jspecify.annotations.NullMarked;
