/** The machine-code back end: register allocation, assemblers, stencils and executable pages. */
@NullMarked
package balas.jit.backend.machine;

import org.jspecify.annotations.NullMarked;
