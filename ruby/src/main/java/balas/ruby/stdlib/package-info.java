/**
 * What CRuby's standard library has in C, a subpackage for each library, and the way to the rest of
 * it. It may use all of core, which knows it only as {@code BuiltInFeatures}.
 */
@NullMarked
package balas.ruby.stdlib;

import org.jspecify.annotations.NullMarked;
