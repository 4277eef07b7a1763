/**
 * The core library, a package for each family of classes. Uses the runtime, and never the
 * interpreter or the compiler.
 */
@NullMarked
package balas.ruby.core;

import org.jspecify.annotations.NullMarked;
