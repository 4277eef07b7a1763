package balas.bench.spec;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs spec files on one Ruby, many to a process. A file that crashes or hangs fails whole. */
record SpecRunner(Suite suite, Path mspec, Path ruby, List<String> flags, Duration patience) {
  private static final int FILES_PER_PROCESS = 150;
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  List<Outcome> run(List<String> files) throws IOException, InterruptedException {
    List<Outcome> outcomes = new ArrayList<>();
    int next = 0;
    while (next < files.size()) {
      List<String> batch = files.subList(next, Math.min(files.size(), next + FILES_PER_PROCESS));
      Child child = runProcess(batch);
      Transcript transcript = new Transcript(batch, child.output());
      String ending = child.ending() + transcript.lastWords();
      if (!transcript.started()) {
        throw new IOException("mspec did not load: " + ruby + " " + ending);
      }
      outcomes.addAll(transcript.outcomes());
      next += transcript.finishedFiles();
      // A crash may be the doing of an earlier file, so it counts only in a fresh process.
      boolean stopped = transcript.finishedFiles() < batch.size();
      if (stopped && (child.hung() || transcript.finishedFiles() == 0)) {
        outcomes.add(new Outcome(Outcome.Status.FAIL, files.get(next++), "(whole file)", ending));
      }
    }
    return outcomes;
  }

  private Child runProcess(List<String> files) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    if (Files.isExecutable(SETSID)) {
      command.add(SETSID.toString()); // Some specs signal their whole process group.
    }
    command.add(ruby.toString());
    command.addAll(flags);
    command.add(Project.script("spec_driver.rb").toString());
    command.add(mspec.resolve("lib").toString());
    files.forEach(file -> command.add(suite.root().resolve(file).toString()));

    Path scratch = Files.createTempDirectory("balas-spec");
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().put("MSPEC_RUNNER", "1");
    builder.environment().put("RUBY_EXE", ruby.toString());
    builder.environment().put("RUBY_FLAGS", String.join(" ", flags));
    builder.environment().put("LANG", "C.UTF-8");
    try {
      return Child.run(builder, patience);
    } finally {
      Child.clearAway(scratch);
    }
  }
}
