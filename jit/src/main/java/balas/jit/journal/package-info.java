/**
 * The full story of one run, for {@code --jit-report}: plain data in the user's terms, which any
 * front end can supply. Nothing here loads unless a report is wanted, but for {@link
 * balas.jit.journal.Place}.
 */
@NullMarked
package balas.jit.journal;

import org.jspecify.annotations.NullMarked;
