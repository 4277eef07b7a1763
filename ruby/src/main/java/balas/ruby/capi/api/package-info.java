/** The functions of the C API, by topic. {@link balas.ruby.capi.bridge.Api} has the rules. */
@NullMarked
package balas.ruby.capi.api;

import org.jspecify.annotations.NullMarked;
