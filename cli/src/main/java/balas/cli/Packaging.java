package balas.cli;

import balas.ruby.boot.Program;
import balas.ruby.host.Home;
import balas.ruby.host.Host;
import java.util.List;
import java.util.Set;

/** Hands {@code --package} to the packager, a Ruby program in the installation's lib folder. */
final class Packaging {
  private static final Set<Flag> KEPT =
      Set.of(Flag.PACKAGE, Flag.TRAIN, Flag.INCLUDE, Flag.REQUIRE);

  private Packaging() {}

  /** The packager, set to package the app that a command line names. */
  static Program program(Host host, Words command) {
    String folder = "";
    for (Words.Option option : command.options) {
      if (!KEPT.contains(option.flag())) {
        throw new UsageError(
            "--package takes only --train, -I and -r; put "
                + option.spelling()
                + " on the app's #! line");
      } else if (option.flag() == Flag.PACKAGE) {
        folder = option.value();
      }
    }
    Settings app = new Settings();
    app.apply(command.options);
    boolean trains = app.given.contains(Flag.TRAIN);
    if (folder.isEmpty()
        || command.operands.isEmpty()
        || (command.operands.size() > 1 && !trains)) {
      throw new UsageError("--package takes a folder and one program: --package=DIR app.rb");
    }
    Program packager = new Program();
    packager.script = new Scripts(host).read(Home.folder() + "/../packager/main.rb");
    packager.arguments.addAll(
        List.of(
            folder,
            command.operands.getFirst(),
            System.getProperty("java.home"),
            String.join(":", app.program.loadPath),
            Integer.toString(app.program.requires.size())));
    packager.arguments.addAll(app.program.requires);
    if (trains) {
      packager.arguments.add("train");
      packager.arguments.addAll(command.operands.subList(1, command.operands.size()));
    }
    return packager;
  }
}
