/**
 * Time: exact instants, the calendar, zones from the system's database or from a program's objects,
 * and their text.
 */
@NullMarked
package balas.ruby.core.time;

import org.jspecify.annotations.NullMarked;
