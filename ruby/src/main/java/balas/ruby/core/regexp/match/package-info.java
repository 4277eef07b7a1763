/**
 * Matches patterns by backtracking. {@link balas.ruby.core.regexp.match.Searcher} is the way in.
 *
 * <p>A tree becomes a flat program, which is interpreted at first and compiled to JVM bytecode once
 * it is hot. Most choices never reach the stack, as the next byte rules out one side. Both tiers
 * count their work. A search whose work outgrows its text goes on in a second program, which
 * remembers where it has failed and so takes linear time. Remembering from the start would make the
 * common search several times slower.
 */
@NullMarked
package balas.ruby.core.regexp.match;

import org.jspecify.annotations.NullMarked;
