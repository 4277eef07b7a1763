/** Modules and classes as programs see and change them, and methods as objects. */
@NullMarked
package balas.ruby.core.module;

import org.jspecify.annotations.NullMarked;
