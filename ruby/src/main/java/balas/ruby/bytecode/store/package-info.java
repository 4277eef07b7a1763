/**
 * Bytecode as bytes, so that a text is parsed and translated only once: core and the bundled
 * library by the build, and all else at its first run. May use the parser and the host's cache.
 */
@NullMarked
package balas.ruby.bytecode.store;

import org.jspecify.annotations.NullMarked;
