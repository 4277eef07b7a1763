/** BigDecimal, on the JDK's, under the Ruby half of its library. */
@NullMarked
package balas.ruby.stdlib.bigdecimal;

import org.jspecify.annotations.NullMarked;
