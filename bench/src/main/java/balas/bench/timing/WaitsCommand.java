package balas.bench.timing;

import picocli.CommandLine.Command;

/** {@code bench waits}. */
@Command(name = "waits", description = "Times pipes, and sockets among many that are quiet.")
public final class WaitsCommand extends ScriptCommand {
  public WaitsCommand() {
    super("Waits", "waits.rb");
  }
}
