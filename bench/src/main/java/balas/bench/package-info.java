/**
 * The bench command, and what its parts share. Outside suites are read from folders that the user
 * names.
 */
@NullMarked
package balas.bench;

import org.jspecify.annotations.NullMarked;
