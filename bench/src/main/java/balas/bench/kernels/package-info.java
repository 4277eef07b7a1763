/** Times the Crowny kernels on each interpreter and back end, and in LuaJIT. */
@NullMarked
package balas.bench.kernels;

import org.jspecify.annotations.NullMarked;
