/**
 * The register bytecode: opcodes, immutable code objects, liveness and disassembly. Knows nothing
 * of a runtime.
 */
@NullMarked
package balas.ruby.bytecode;

import org.jspecify.annotations.NullMarked;
