/**
 * Puts what the compiler and the profiles know into the user's terms, for the JIT's report. It only
 * reads, so a program is compiled the same way with a report as without.
 */
@NullMarked
package balas.ruby.compiler.explain;

import org.jspecify.annotations.NullMarked;
