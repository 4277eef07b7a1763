package balas.bench.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrownyFuzzerTest {
  private static final Path GRAMMAR = Path.of("src/main/crowny/grammar.txt");
  private static final int PROGRAMS = 40;

  @Test
  void mostProgramsReachMachineCodeAndAgree() throws IOException {
    CrownyFuzzer fuzzer = new CrownyFuzzer(GRAMMAR, "cc", Integer.MAX_VALUE);
    for (int seed = 1; seed <= PROGRAMS; seed++) {
      assertEquals(Optional.empty(), fuzzer.test(seed));
    }
    int compiled = Objects.requireNonNull(fuzzer.coverage.tallies.get(CrownyTier.MACHINE)).compiled;
    assertTrue(compiled > PROGRAMS / 2, fuzzer.coverage.toString());
  }

  @Test
  void aPlantedFaultIsFoundAndShrunk(@TempDir Path folder) throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/tcc")), "tcc is not installed");
    // The C source is the eighth argument. The self-test has no 12, but the main loop counts to it.
    String script = "#!/bin/sh\nsed -i 's/(12LL)/(11LL)/' \"$8\" && exec tcc \"$@\"\n";
    Path compiler = Files.writeString(folder.resolve("cc"), script);
    assertTrue(compiler.toFile().setExecutable(true));
    CrownyFuzzer fuzzer = new CrownyFuzzer(GRAMMAR, compiler.toString(), 1);
    CrownyFuzzer.Finding finding =
        LongStream.rangeClosed(1, PROGRAMS)
            .mapToObj(fuzzer::test)
            .flatMap(Optional::stream)
            .findFirst()
            .orElseThrow();
    assertEquals(CrownyTier.C, finding.runner().tier);
    String reduced = fuzzer.reduce(finding);
    assertTrue(reduced.length() < fuzzer.program(finding.seed()).length() / 2, reduced);
  }
}
