package balas.cli;

import balas.ruby.boot.Program;
import balas.ruby.host.Home;
import balas.ruby.host.Host;
import java.util.Collections;
import java.util.Set;

/** Hands {@code --package} to the packager, a Ruby program in the installation's lib folder. */
final class Packaging {
  private static final Set<Flag> KEPT = Set.of(Flag.PACKAGE, Flag.INCLUDE, Flag.REQUIRE);

  private Packaging() {}

  /** The packager, set to package the app that a command line names. */
  static Program program(Host host, Words command) {
    Program packager = new Program();
    String folder = "";
    boolean trains = false;
    for (Words.Option option : command.options) {
      Flag flag = option.flag();
      if (!KEPT.contains(flag) && !flag.needsPackage()) {
        throw new UsageError(
            "--package takes only --exclude, --include, --train, -I and -r; put "
                + option.spelling()
                + " on the app's #! line");
      }
      folder = flag == Flag.PACKAGE ? option.value() : folder;
      trains |= flag == Flag.TRAIN;
      Collections.addAll(packager.arguments, flag.spellings.getFirst(), option.value());
    }
    if (folder.isEmpty()
        || command.operands.isEmpty()
        || (command.operands.size() > 1 && !trains)) {
      throw new UsageError("--package takes a folder and one program: --package=DIR app.rb");
    }
    for (String operand : command.operands) {
      Collections.addAll(packager.arguments, "--", operand);
    }
    packager.arguments.addFirst(System.getProperty("java.home"));
    packager.script = new Scripts(host).read(Home.folder() + "/../packager/main.rb");
    return packager;
  }
}
