package balas.crowny.value;

import org.jspecify.annotations.Nullable;

/** All that a program can reach outside itself. */
public interface World {
  void printLine(String text);

  /** Null at the end of the input. */
  @Nullable String readLine();

  long epochNanos();

  /** A number from 0 up to, but not including, 1. */
  double random();
}
