package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.jit.backend.c.CBackend;
import balas.jit.backend.machine.Processor;
import balas.jit.region.Evaluator;
import balas.jit.region.NativeBackend;
import balas.jit.region.Region;
import balas.jit.tiering.BackendOptions.Choice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The benchmark kernels, as one program, on every tier and processor. */
class KernelsTest {
  private static final int THRESHOLD = 30;

  private static String program;
  private static String expected;

  @TempDir Path folder;

  @BeforeAll
  static void runTheReference() throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.list(Path.of("../bench/src/main/crowny"))) {
      for (Path file : files.filter(each -> Crowny.isSource(each.toString())).sorted().toList()) {
        String name = file.getFileName().toString().replace(".han", "");
        text.append(Files.readString(file).replace("fn kernel", "fn " + name));
        text.append("print(").append(name).append("(60))\n");
      }
    }
    program = text.toString();
    expected = new Run().transcript(Run.STACK, program);
    assertTrue(expected.matches("(-?[0-9.]+ ?){14,}"), expected);
  }

  @Test
  void theRegisterInterpreterAgrees() {
    assertEquals(expected, new Run().transcript(Run.REGISTER, program));
  }

  @ParameterizedTest
  @EnumSource(Choice.class)
  void eachBackEndAgrees(Choice choice) {
    Tools.need("cc");
    agrees(new Run(), choice);
  }

  @Test
  void tccAgrees() {
    Tools.need("tcc");
    agrees(Run.with(new CBackend("tcc", CBackend.TIME_LIMIT)), Choice.C);
  }

  @Test
  void aarch64Agrees() {
    Tools.need("aarch64-linux-gnu-as", "qemu-aarch64");
    agrees(Run.with(new EmulatedBackend(folder)), Choice.MACHINE);
  }

  private static void agrees(Run run, Choice choice) {
    assertEquals(expected, run.transcript(Run.compiled(choice, THRESHOLD), program));
    String report = run.statistics.report();
    String backEnd = choice == Choice.AUTO ? "(jvm|machine)" : choice.toString();
    for (String kernel : List.of("edges", "array_write", "arima", "fluid")) {
      String line = ".* " + kernel + " loop at \\S+ " + backEnd;
      assertTrue(report.lines().anyMatch(each -> each.matches(line)), report);
    }
  }

  /** Binutils must read our bytes as it reads its own, assembled from our listing. */
  @ParameterizedTest
  @CsvSource({"X86_64, x86_64, i386:x86-64", "AARCH64, aarch64, aarch64"})
  void binutilsAgreesWithTheEncoder(Processor processor, String system, String machine)
      throws Exception {
    String tools = system + "-linux-gnu-";
    Tools.need(tools + "as");
    List<Region> regions = new ArrayList<>();
    NativeBackend collector =
        (region, _) -> {
          regions.add(region);
          return new Evaluator(region);
        };
    agrees(Run.with(collector), Choice.MACHINE);
    for (Region region : regions) {
      StringBuilder listing = new StringBuilder();
      Files.write(folder.resolve("ours"), processor.assemble(region, listing::append));
      Files.writeString(folder.resolve("listing.s"), listing);
      Tools.run(folder, tools + "as", "listing.s", "-o", "theirs");
      assertEquals(
          instructions(Tools.run(folder, tools + "objdump", "-dw", "theirs")),
          instructions(Tools.run(folder, tools + "objdump", "-Dwbbinary", "-m" + machine, "ours")));
    }
  }

  /** With each jump's target as an instruction's number, since jumps may differ in length. */
  private static List<String> instructions(String disassembly) {
    List<String[]> rows =
        disassembly
            .lines()
            .map(line -> line.split("\t", 3))
            .filter(row -> row.length == 3)
            .toList();
    List<String> addresses = rows.stream().map(row -> row[0].strip().replace(":", "")).toList();
    assertFalse(rows.isEmpty());
    List<String> instructions = new ArrayList<>();
    for (String[] row : rows) {
      String[] words = row[2].split("\\s+");
      instructions.add(
          words[0].matches("j[a-z]+|call|bl?|b\\.\\w+")
              ? words[0] + " " + addresses.indexOf(words[1].replace("0x", ""))
              : row[2]);
    }
    return instructions;
  }
}
