/**
 * What compiled code calls where a few instructions will not do. All of it must be public, and
 * small enough for HotSpot to inline.
 */
@NullMarked
package balas.ruby.compiler.support;

import org.jspecify.annotations.NullMarked;
