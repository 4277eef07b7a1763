package balas.bench.kernels;

import balas.crowny.value.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world for Crowny that keeps what is printed, and has no input, time or chance. */
public final class Transcript implements World {
  private final List<String> lines = new ArrayList<>();

  public List<String> lines() {
    return List.copyOf(lines);
  }

  @Override
  public void printLine(String text) {
    lines.add(text);
  }

  @Override
  public @Nullable String readLine() {
    return null;
  }

  @Override
  public long epochNanos() {
    return 0;
  }

  @Override
  public double random() {
    return 0;
  }
}
