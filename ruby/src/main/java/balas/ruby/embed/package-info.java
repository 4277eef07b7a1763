/**
 * Puts the parts together: boots a runtime with core, the interpreter and the compiler, and runs
 * programs in it. Java programs start from {@link balas.ruby.embed.Ruby}.
 */
@NullMarked
package balas.ruby.embed;

import org.jspecify.annotations.NullMarked;
