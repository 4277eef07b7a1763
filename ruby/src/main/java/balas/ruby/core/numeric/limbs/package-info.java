/**
 * Arithmetic on large natural numbers, where the JDK's is slow. It knows nothing of Ruby, but stops
 * when a host asks.
 */
@NullMarked
package balas.ruby.core.numeric.limbs;

import org.jspecify.annotations.NullMarked;
