/** All that Balas knows of particular gems. The page on libraries lists it. */
@NullMarked
package balas.ruby.stdlib.adapters;

import org.jspecify.annotations.NullMarked;
