package balas.ruby.assembly;

import balas.ruby.host.Home;
import balas.ruby.host.PackedHome;
import balas.ruby.parse.NativePrism;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The build step that fills the {@link Home} folder, as {@code contents.txt} directs. */
public final class HomeBuilder {
  private static final String DEFAULT_SPECIFICATIONS = "specifications/default";
  private static final String CONTENTS = "contents.txt";
  private static final List<String> LICENCES = List.of("BSDL", "COPYING", "LEGAL", "LICENSE.RUBY");

  private final Path artifact;
  private final Path artifactGems;
  private final Path home;
  private final Path gems;
  private final List<List<String>> directives;
  private final PathMatcher excepted;

  private HomeBuilder(FileSystem jar, List<List<String>> directives, Path home) {
    this.artifact = jar.getPath("META-INF");
    this.artifactGems = artifact.resolve("jruby.home/lib/ruby/gems/shared");
    this.home = home;
    this.gems = home.resolve(Home.GEMS);
    this.directives = directives;
    this.excepted = globs("except");
  }

  /** Takes the artifact, the folder of our own files, the home to make, and Prism's artifact. */
  public static void main(String[] arguments) throws IOException {
    Path own = Path.of(arguments[1]);
    Path home = Path.of(arguments[2]);
    List<List<String>> directives =
        Files.readAllLines(own.resolve(CONTENTS)).stream()
            .map(line -> List.of(line.split(" +", -1)))
            .toList();
    for (Path old : files(home)) {
      Files.delete(old);
    }
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        FileSystem prism = FileSystems.newFileSystem(Path.of(arguments[3]))) {
      HomeBuilder builder = new HomeBuilder(jar, directives, home);
      builder.build(prism.getPath("META-INF/resources/ruby/ruby-home/common/lib"));
      builder.copy(own, home, path -> !path.endsWith(CONTENTS));
      // The annotation processor has written some of the headers, beside the classes.
      builder.copy(home.resolveSibling("classes/include"), home.resolve("include"), path -> true);
    }
    Files.write(home.resolve(NativePrism.IMAGE), PrismImage.build());
    PackedHome.makeCommandsExecutable(home);
    writeOuterCommands(home, home.resolveSibling("commands"));
  }

  /** For the installation's own bin folder: one for each command of the home. */
  private static void writeOuterCommands(Path home, Path folder) throws IOException {
    String template = Files.readString(home.resolve("lib/command"));
    for (Path command : files(home.resolve(Home.COMMANDS))) {
      write(folder.resolve(command.getFileName()), template);
    }
  }

  private void build(Path prismArtifact) throws IOException {
    copy(prismArtifact.resolve("mri"), home.resolve(Home.LIBRARY), globs("prism"));
    copy(
        artifact.resolve("jruby.home/lib/ruby/stdlib"),
        home.resolve(Home.LIBRARY),
        globs("library"));
    for (String licence : LICENCES) {
      write(home.resolve("licenses/" + licence), Files.readString(artifact.resolve(licence)));
    }
    List<String> bundled = new ArrayList<>();
    for (String name : words("gem")) {
      bundled.add(takeGem(artifactGems, "specifications", name));
    }
    write(home.resolve(Home.GEM_LIST), String.join("\n", bundled));
    for (String name : words("merge")) {
      try (DirectoryStream<Path> found =
          Files.newDirectoryStream(artifactGems.resolve("gems"), name + "-[0-9]*")) {
        copy(found.iterator().next().resolve("lib"), home.resolve(Home.LIBRARY), path -> true);
      }
    }
    List<String> defaults = new ArrayList<>();
    for (String name : words("default")) {
      defaults.add(takeGem(artifactGems, DEFAULT_SPECIFICATIONS, name));
    }
    defaults.add(takeGem(prismArtifact.resolve("gems"), DEFAULT_SPECIFICATIONS, "prism"));
    StringBuilder defaultFeatures = new StringBuilder("\n");
    for (String gem : defaults) {
      for (String feature : featuresOf(gem)) {
        defaultFeatures.append(feature).append('\t').append(gem).append('\n');
      }
    }
    write(home.resolve(Home.DEFAULT_FEATURES), defaultFeatures.toString());
    List<String> builtIn = new ArrayList<>();
    for (List<String> directive : directives) {
      if (directive.getFirst().equals("built-in")) {
        builtIn.add(directive.get(1));
        declareBuiltIn(directive.get(1), directive.get(2));
      } else if (directive.getFirst().equals("rename")) {
        Path library = home.resolve(Home.LIBRARY);
        Files.createDirectories(library.resolve(directive.get(2)).getParent());
        Files.move(library.resolve(directive.get(1)), library.resolve(directive.get(2)));
      } else if (directive.getFirst().equals("command")) {
        writeCommand(directive.get(1), directive.get(2));
      }
    }
    write(gems.resolve("built-in.txt"), String.join("\n", builtIn));
  }

  /** A gem built for the Java platform becomes a plain one, as its jars are left behind. */
  private String takeGem(Path from, String specifications, String name) throws IOException {
    Path specification;
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(from.resolve(specifications), name + "-[0-9]*.gemspec")) {
      specification = found.iterator().next();
    }
    String theirs = specification.getFileName().toString().replace(".gemspec", "");
    String ours = theirs.replace("-java", "");
    write(
        gems.resolve(specifications).resolve(ours + ".gemspec"),
        Files.readString(specification)
            .replaceFirst("(# stub: \\S+ \\S+) java", "$1 ruby")
            .replaceFirst("(?m)^ *s\\.platform = .*\n", ""));
    copy(from.resolve("gems/" + theirs), gems.resolve("gems/" + ours), path -> true);
    return ours;
  }

  /**
   * What a program can require of a default gem. Some list their files with "lib/", some without.
   */
  private List<String> featuresOf(String gem) throws IOException {
    String text = Files.readString(gems.resolve(DEFAULT_SPECIFICATIONS + "/" + gem + ".gemspec"));
    String files = text.lines().filter(line -> line.contains("s.files = ")).findFirst().orElse("");
    return Pattern.compile((files.contains("\"lib/") ? "\"lib/" : "\"") + "([\\w/-]+)\\.rb\"")
        .matcher(files)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  private void declareBuiltIn(String name, String version) throws IOException {
    write(
        gems.resolve(DEFAULT_SPECIFICATIONS + "/" + name + "-" + version + ".gemspec"),
        """
        # -*- encoding: utf-8 -*-
        # stub: %1$s %2$s ruby lib

        Gem::Specification.new do |s|
          s.name = "%1$s"
          s.version = "%2$s"
          s.summary = "The %1$s that is built into Balas"
          s.authors = ["The Balas authors"]
        end
        """
            .formatted(name, version));
  }

  private void writeCommand(String name, String gem) throws IOException {
    write(
        home.resolve(Home.COMMANDS).resolve(name),
        """
        #!/usr/bin/env ruby
        require "rubygems"
        version = ARGV.first&.match?(/\\A_[\\w.]+_\\z/) ? ARGV.shift[1...-1] : ">= 0.a"
        load Gem.activate_bin_path('%s', '%s', version)
        """
            .formatted(gem, name));
  }

  private void copy(Path from, Path to, PathMatcher wanted) throws IOException {
    for (Path file : files(from)) {
      Path relative = Path.of(from.relativize(file).toString());
      if (wanted.matches(relative) && !excepted.matches(relative)) {
        Files.createDirectories(to.resolve(relative).getParent());
        Files.write(to.resolve(relative), Files.readAllBytes(file));
      }
    }
  }

  private List<String> words(String directive) {
    return directives.stream()
        .filter(line -> line.getFirst().equals(directive))
        .flatMap(line -> line.stream().skip(1))
        .toList();
  }

  private PathMatcher globs(String directive) {
    return FileSystems.getDefault()
        .getPathMatcher("glob:{" + String.join(",", words(directive)) + "}");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  static List<Path> files(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }
}
