/**
 * Coverage. A text that loads during a measurement is translated with calls that count, which the
 * interpreter and the compiler treat as any others. All other code is as it would be without.
 */
@NullMarked
package balas.ruby.stdlib.coverage;

import org.jspecify.annotations.NullMarked;
