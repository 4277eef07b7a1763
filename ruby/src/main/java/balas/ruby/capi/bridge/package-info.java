/** Carries calls, objects and memory between Java and C. Only the lock's holder may use it. */
@NullMarked
package balas.ruby.capi.bridge;

import org.jspecify.annotations.NullMarked;
