package balas.ruby.compiler.exit;

import balas.jit.tiering.ExitReason;
import balas.ruby.runtime.call.Body;

/**
 * One speculation. Once it is lost it is not made again, though another at the same place may be.
 *
 * @param evidence a digest of the profile that it rested on
 */
public record Bet(Body body, int pc, ExitReason reason, int evidence) {
  @Override
  public String toString() {
    return reason + " at line " + body.code.lineAt(pc);
  }
}
