/** Encoding, Encoding::Converter and the transcoding of strings, over jcodings. */
@NullMarked
package balas.ruby.core.string.encoding;

import org.jspecify.annotations.NullMarked;
