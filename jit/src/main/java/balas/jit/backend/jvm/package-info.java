/**
 * Turns graphs into the methods of a JVM class, in a loader of its own so that it can be unloaded.
 */
@NullMarked
package balas.jit.backend.jvm;

import org.jspecify.annotations.NullMarked;
