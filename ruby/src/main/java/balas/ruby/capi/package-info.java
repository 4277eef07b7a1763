/**
 * Ruby's C API. Only {@code boot} knows of it. {@code bridge} carries calls and objects across, and
 * {@code api} has the functions. The headers and the C are in the home folder.
 */
@NullMarked
package balas.ruby.capi;

import org.jspecify.annotations.NullMarked;
