/** Reads Ruby's regexps, in any encoding, into trees. Knows nothing of a runtime. */
@NullMarked
package balas.ruby.core.regexp.syntax;

import org.jspecify.annotations.NullMarked;
