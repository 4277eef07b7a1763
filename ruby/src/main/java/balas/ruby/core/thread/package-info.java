/** Fibers, threads and what they wait on, signals, and the view of the collector. */
@NullMarked
package balas.ruby.core.thread;

import org.jspecify.annotations.NullMarked;
