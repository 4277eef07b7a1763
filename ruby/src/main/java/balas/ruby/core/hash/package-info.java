/** Hash, and Set, which is built on it. */
@NullMarked
package balas.ruby.core.hash;

import org.jspecify.annotations.NullMarked;
