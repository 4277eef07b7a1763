/** The fast paths of CGI's escaping. */
@NullMarked
package balas.ruby.stdlib.cgi;

import org.jspecify.annotations.NullMarked;
