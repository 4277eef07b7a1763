/** The fast path of ERB's escaping. */
@NullMarked
package balas.ruby.stdlib.erb;

import org.jspecify.annotations.NullMarked;
