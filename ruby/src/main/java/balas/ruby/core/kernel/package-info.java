/** What every object can do, with nil and the booleans, and the loading of files. */
@NullMarked
package balas.ruby.core.kernel;

import org.jspecify.annotations.NullMarked;
