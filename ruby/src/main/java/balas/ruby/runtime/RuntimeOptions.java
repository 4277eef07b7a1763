package balas.ruby.runtime;

import balas.jit.tiering.JitOptions;
import balas.ruby.parse.StringLiterals;

/** What a runtime is created with. */
public record RuntimeOptions(JitOptions jit, boolean dumpBytecode, StringLiterals stringLiterals) {
  public static final RuntimeOptions DEFAULT = new RuntimeOptions(JitOptions.DEFAULT, false);

  public RuntimeOptions(JitOptions jit, boolean dumpBytecode) {
    this(jit, dumpBytecode, StringLiterals.UNSPECIFIED);
  }
}
