/** What {@code RbConfig} needs to know of the installation. */
@NullMarked
package balas.ruby.stdlib.rbconfig;

import org.jspecify.annotations.NullMarked;
