/** Array, and what the other collections share with it: inspecting, hashing and digging. */
@NullMarked
package balas.ruby.core.array;

import org.jspecify.annotations.NullMarked;
