/** The parser and the generator under the Ruby half of the json library. */
@NullMarked
package balas.ruby.stdlib.json;

import org.jspecify.annotations.NullMarked;
