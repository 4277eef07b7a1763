package balas.ruby.runtime;

import balas.jit.tiering.JitOptions;

/** What a runtime is created with. */
public record RuntimeOptions(JitOptions jit, boolean dumpBytecode) {
  public static final RuntimeOptions DEFAULT = new RuntimeOptions(JitOptions.DEFAULT, false);
}
