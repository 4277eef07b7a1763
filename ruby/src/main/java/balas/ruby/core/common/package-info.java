/** What several families need, and that needs none of them. */
@NullMarked
package balas.ruby.core.common;

import org.jspecify.annotations.NullMarked;
