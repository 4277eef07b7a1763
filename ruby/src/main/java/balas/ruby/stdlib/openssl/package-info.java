/**
 * The way to the system's libssl and libcrypto. The classes of {@code OpenSSL} are written in Ruby,
 * on the functions that the resources of this package declare. Ruby never sees an address: each
 * argument is checked against its declared type, and each object that comes back has one owner.
 */
@NullMarked
package balas.ruby.stdlib.openssl;

import org.jspecify.annotations.NullMarked;
