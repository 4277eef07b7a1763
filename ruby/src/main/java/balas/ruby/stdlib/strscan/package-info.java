/** StringScanner. */
@NullMarked
package balas.ruby.stdlib.strscan;

import org.jspecify.annotations.NullMarked;
