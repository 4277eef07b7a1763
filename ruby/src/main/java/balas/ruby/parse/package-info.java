/** Turns Ruby source into Prism's syntax tree, from a cache where it can. May use only the host. */
@NullMarked
package balas.ruby.parse;

import org.jspecify.annotations.NullMarked;
