/**
 * Code as objects: modules and classes, methods, procs, and the bindings that {@code eval} runs in.
 */
@NullMarked
package balas.ruby.core.module;

import org.jspecify.annotations.NullMarked;
