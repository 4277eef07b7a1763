/** The marshal family of core. */
@NullMarked
package balas.ruby.core.marshal;

import org.jspecify.annotations.NullMarked;
