/** How a core method is declared in Java, and what the generated tables and invokers rest on. */
@NullMarked
package balas.ruby.runtime.builtin;

import org.jspecify.annotations.NullMarked;
