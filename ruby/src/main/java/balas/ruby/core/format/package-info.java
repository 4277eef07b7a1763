/**
 * The small languages that lay values out as text or bytes: {@code sprintf}, {@code pack} and
 * {@code unpack}.
 */
@NullMarked
package balas.ruby.core.format;

import org.jspecify.annotations.NullMarked;
