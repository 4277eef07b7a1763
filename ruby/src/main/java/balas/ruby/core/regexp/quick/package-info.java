/**
 * A matcher for the everyday part of the regexp language, on binary and UTF-8 text. It works on
 * tables of bytes and allocates nothing. Whatever it declines, joni does. Uses the JDK alone.
 */
@NullMarked
package balas.ruby.core.regexp.quick;

import org.jspecify.annotations.NullMarked;
