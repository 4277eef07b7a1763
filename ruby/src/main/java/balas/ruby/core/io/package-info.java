/**
 * IO, File, Dir, ARGF, ENV and Errno. An IO is a buffered Stream over one of the host's
 * descriptors.
 */
@NullMarked
package balas.ruby.core.io;

import org.jspecify.annotations.NullMarked;
