/** Runs ruby/spec under mspec, and compares runs. */
@NullMarked
package balas.bench.spec;

import org.jspecify.annotations.NullMarked;
