/** Date and DateTime: calendars, arithmetic and templates. Heuristic parsing is in Ruby. */
@NullMarked
package balas.ruby.stdlib.date;

import org.jspecify.annotations.NullMarked;
