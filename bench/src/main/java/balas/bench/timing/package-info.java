/** Times workloads on Balas and on other Rubies, in turn. */
@NullMarked
package balas.bench.timing;

import org.jspecify.annotations.NullMarked;
