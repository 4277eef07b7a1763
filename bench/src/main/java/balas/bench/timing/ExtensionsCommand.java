package balas.bench.timing;

import picocli.CommandLine.Command;

/** {@code bench extensions}. */
@Command(
    name = "extensions",
    description = "Times C extensions. Each engine needs sqlite3 and nokogiri.")
public final class ExtensionsCommand extends ScriptCommand {
  public ExtensionsCommand() {
    super("Extensions", "extensions.rb");
  }
}
