/**
 * Runs bytecode and keeps what each site saw, for the compiler to read. Uses the runtime, and knows
 * the compiler only as a Tier.
 */
@NullMarked
package balas.ruby.interpreter;

import org.jspecify.annotations.NullMarked;
