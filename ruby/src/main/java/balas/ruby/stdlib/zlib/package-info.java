/** Compression and checksums, on {@code java.util.zip}. */
@NullMarked
package balas.ruby.stdlib.zlib;

import org.jspecify.annotations.NullMarked;
