package balas.bench.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.SplittableRandom;

/** Damages samples of valid input a little, so that a reader gets well into them before failing. */
final class Mutator {
  private static final int MAX_EDITS = 4;
  private static final int MAX_SPAN = 12;
  private static final List<String> EDGES =
      List.of("\0", "\377", "\343\201", "\4\377\377\377\177", "-1", "2147483648", "9".repeat(20));

  private final List<String> samples;
  private final SplittableRandom random;

  /** Each character of a sample stands for a byte. */
  Mutator(List<String> samples, long seed) {
    this.samples = samples;
    this.random = new SplittableRandom(seed);
  }

  byte[] next() {
    StringBuilder text = new StringBuilder(any(samples));
    for (int edits = 1 + random.nextInt(MAX_EDITS); edits > 0; edits--) {
      int start = random.nextInt(text.length() + 1);
      switch (random.nextInt(6)) {
        case 0 -> text.replace(start, start + 1, String.valueOf((char) random.nextInt(256)));
        case 1 -> text.delete(start, start + 1 + random.nextInt(MAX_SPAN));
        case 2 -> text.insert(start, any(EDGES));
        case 3 -> text.replace(start, start + 1, piece(1));
        case 4 -> text.insert(start, piece(1 + random.nextInt(MAX_SPAN)));
        default -> text.replace(start, start + MAX_SPAN, piece(MAX_SPAN));
      }
    }
    return text.toString().getBytes(ISO_8859_1);
  }

  private String piece(int length) {
    String sample = any(samples);
    int start = random.nextInt(sample.length());
    return sample.substring(start, Math.min(sample.length(), start + length));
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
