/** Turns Ruby source into Prism's syntax tree. */
@NullMarked
package balas.ruby.parse;

import org.jspecify.annotations.NullMarked;
