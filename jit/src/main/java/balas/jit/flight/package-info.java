/**
 * Events for the JDK Flight Recorder. Loading its classes is slow, and a packaged application may
 * lack them, so this package is entered only once a recording has begun.
 */
@NullMarked
package balas.jit.flight;

import org.jspecify.annotations.NullMarked;
