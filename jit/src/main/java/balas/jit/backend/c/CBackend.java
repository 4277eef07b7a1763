package balas.jit.backend.c;

import balas.jit.region.Downcall;
import balas.jit.region.NativeBackend;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import balas.jit.region.Unsupported;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles each region to a shared object, in a folder of its own that is removed at once. */
public record CBackend(String compiler, Duration timeLimit) implements NativeBackend {
  public static final Duration TIME_LIMIT = Duration.ofSeconds(20);

  /** A fused multiply-add would round differently from the other tiers. */
  private static final List<String> FLAGS =
      List.of("-O2", "-shared", "-fPIC", "-ffp-contract=off", "-fno-math-errno");

  @Override
  public RegionCode compile(Region region, @Nullable Consumer<String> dump) {
    String source = CSource.of(region);
    if (dump != null) {
      dump.accept(source);
    }
    try (CompilerRun run = new CompilerRun()) {
      Path input = Files.writeString(run.folder.resolve("region.c"), source);
      Path output = run.folder.resolve("region.so");
      List<String> command = new ArrayList<>(List.of(compiler));
      command.addAll(FLAGS);
      command.addAll(List.of("-o", output.toString(), input.toString(), "-lm"));
      run.run(command, timeLimit);
      return load(output);
    } catch (IOException e) {
      throw new Unsupported("the C compiler could not run: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unsupported("the C compiler was interrupted");
    }
  }

  @SuppressWarnings("MustBeClosedChecker") // The arena lives as long as the code.
  private static RegionCode load(Path library) {
    Arena arena = Arena.ofShared();
    try {
      long address =
          SymbolLookup.libraryLookup(library, arena).findOrThrow(CSource.ENTRY).address();
      return new Downcall(address, arena::close);
    } catch (IllegalArgumentException
        | IllegalCallerException
        | java.util.NoSuchElementException e) {
      arena.close();
      throw new Unsupported("the C compiler's output could not be loaded");
    }
  }
}
