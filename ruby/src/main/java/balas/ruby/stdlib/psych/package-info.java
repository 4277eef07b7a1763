/** YAML's events: parsed by snakeyaml-engine, and written in the layout that CRuby gives them. */
@NullMarked
package balas.ruby.stdlib.psych;

import org.jspecify.annotations.NullMarked;
