package balas.bench.spec;

import balas.bench.spec.Outcome.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What spec_driver.rb printed for a list of files, which it may not have finished. */
final class Transcript {
  private static final String EVENT_MARK = "\1";
  private static final int STRAY_LINES_KEPT = 3;

  private final List<Outcome> outcomes = new ArrayList<>();
  private final List<Outcome> ofCurrentFile = new ArrayList<>();
  private final Map<String, Integer> namesSeen = new HashMap<>();
  private final List<String> strayLines = new ArrayList<>();
  private int finishedFiles;
  private boolean started;

  Transcript(List<String> files, List<String> output) {
    for (String line : output) {
      if (line.startsWith(EVENT_MARK)) {
        strayLines.clear();
        accept(files, line.substring(1).split("\t", 3));
      } else if (!line.isBlank() && strayLines.size() < STRAY_LINES_KEPT) {
        strayLines.add(line.strip().replace('\t', ' '));
      }
    }
  }

  private void accept(List<String> files, String[] event) {
    if (event[0].equals("load")) {
      started = true;
    } else if (event[0].equals("done")) {
      outcomes.addAll(ofCurrentFile);
      ofCurrentFile.clear();
      namesSeen.clear();
      finishedFiles++;
    } else if (event.length == 3 && finishedFiles < files.size()) {
      String name = event[1].replaceAll("0x\\p{XDigit}{8,}", "0x");
      int repeat = namesSeen.merge(name, 1, Integer::sum);
      String unique = repeat == 1 ? name : name + " (" + repeat + ")";
      ofCurrentFile.add(
          new Outcome(Status.named(event[0]), files.get(finishedFiles), unique, event[2]));
    }
  }

  /** The outcomes of the finished files. */
  List<Outcome> outcomes() {
    return outcomes;
  }

  int finishedFiles() {
    return finishedFiles;
  }

  /** Whether mspec itself loaded. */
  boolean started() {
    return started;
  }

  /** Where the run stopped and what it printed then. */
  String lastWords() {
    String place =
        ofCurrentFile.isEmpty() ? "" : " after \"" + ofCurrentFile.getLast().example() + "\"";
    return place + ": " + String.join(" | ", strayLines);
  }
}
