/** Shows Balas's parser to the libraries that read Ruby: Prism and Ripper. */
@NullMarked
package balas.ruby.stdlib.syntax;

import org.jspecify.annotations.NullMarked;
