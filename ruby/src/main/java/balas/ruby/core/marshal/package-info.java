/** Marshal, which exchanges data with CRuby in version 4.8 of its format. */
@NullMarked
package balas.ruby.core.marshal;

import org.jspecify.annotations.NullMarked;
