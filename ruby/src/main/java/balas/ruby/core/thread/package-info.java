/** Fibers, threads and what they wait on, signals, and the end of a program. */
@NullMarked
package balas.ruby.core.thread;

import org.jspecify.annotations.NullMarked;
