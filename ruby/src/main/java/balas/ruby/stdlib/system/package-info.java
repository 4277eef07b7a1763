/**
 * The host's system calls and name service, as primitives for the libraries that wrap them in Ruby:
 * etc, io/console and socket.
 */
@NullMarked
package balas.ruby.stdlib.system;

import org.jspecify.annotations.NullMarked;
