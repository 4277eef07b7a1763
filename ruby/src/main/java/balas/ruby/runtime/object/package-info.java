/** The object model: shapes and slots, modules and classes, method and constant tables. */
@NullMarked
package balas.ruby.runtime.object;

import org.jspecify.annotations.NullMarked;
