package balas.ruby.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourcePlacesTest {
  private final SourcePlaces places = new SourcePlaces();

  @Test
  void everyLineOfALargeProgramCounts() {
    assertEquals(
        50_000,
        IntStream.range(0, 50_000).filter(i -> places.adds("file" + i / 100, i % 100)).count());
  }

  @Test
  void oneTemplateStopsCounting() {
    assertEquals(127, IntStream.range(0, 50_000).filter(_ -> places.adds("(erb)", 1)).count());
  }
}
