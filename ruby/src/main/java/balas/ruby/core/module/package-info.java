/** The module family of core. */
@NullMarked
package balas.ruby.core.module;

import org.jspecify.annotations.NullMarked;
