package balas.ruby.stdlib.openssl;

import java.util.List;

/**
 * A function or a callback.
 *
 * @param value a function's address, zero if this version of the library lacks it; or what a
 *     callback returns when it fails
 * @param hasOutputs whether a parameter gives Ruby a value
 */
record Signature(
    String name,
    long value,
    Slot result,
    List<Slot> parameters,
    String errorClass,
    boolean hasOutputs) {}
