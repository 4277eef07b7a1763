/**
 * Random bytes, certificates and the client's side of TLS, on the JDK's. No input or output happens
 * here.
 */
@NullMarked
package balas.ruby.stdlib.openssl;

import org.jspecify.annotations.NullMarked;
