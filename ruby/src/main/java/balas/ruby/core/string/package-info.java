/** String and Symbol, but for the methods that take a regexp, a format or a pack template. */
@NullMarked
package balas.ruby.core.string;

import org.jspecify.annotations.NullMarked;
