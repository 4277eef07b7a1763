/**
 * Regexp and MatchData, and the methods of String and Symbol that may take a regexp. Positions are
 * byte offsets unless they are called indexes.
 */
@NullMarked
package balas.ruby.core.regexp;

import org.jspecify.annotations.NullMarked;
