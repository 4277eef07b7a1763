/** StringIO. */
@NullMarked
package balas.ruby.stdlib.stringio;

import org.jspecify.annotations.NullMarked;
