/**
 * Java's members as Ruby methods: what the interpreter caches about a call of one, and what the
 * compiler needs to make it direct. The embedding API supplies the members and the conversions.
 */
@NullMarked
package balas.ruby.runtime.foreign;

import org.jspecify.annotations.NullMarked;
