/** The call protocol: methods, argument binding, bodies with their entries, and frames. */
@NullMarked
package balas.ruby.runtime.call;

import org.jspecify.annotations.NullMarked;
