/** YAML's events: read and written as libyaml does, which CRuby uses. */
@NullMarked
package balas.ruby.stdlib.psych;

import org.jspecify.annotations.NullMarked;
