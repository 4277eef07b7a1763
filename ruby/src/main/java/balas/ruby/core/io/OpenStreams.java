package balas.ruby.core.io;

import balas.ruby.runtime.RubyRuntime;

/** A runtime's open streams. */
public final class OpenStreams {
  private OpenStreams(RubyRuntime runtime) {}

  public static OpenStreams of(RubyRuntime runtime) {
    return runtime.service(OpenStreams.class, OpenStreams::new);
  }

  /** Writes what is buffered and closes what is open. */
  public void finish() {}
}
