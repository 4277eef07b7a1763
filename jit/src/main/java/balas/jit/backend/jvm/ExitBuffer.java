package balas.jit.backend.jvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the live values of a compiled frame on its way out. */
public final class ExitBuffer {
  final int exit;
  final List<@Nullable Object> values = new ArrayList<>();

  private ExitBuffer(int exit) {
    this.exit = exit;
  }

  public static ExitBuffer begin(int exit) {
    return new ExitBuffer(exit);
  }

  public ExitBuffer add(@Nullable Object value) {
    values.add(value);
    return this;
  }

  public ExitBuffer add(long value) {
    return add(Long.valueOf(value));
  }

  public ExitBuffer add(double value) {
    return add(Double.valueOf(value));
  }

  public ExitBuffer add(int value) {
    return add(Integer.valueOf(value));
  }

  public ExitBuffer add(boolean value) {
    return add(Boolean.valueOf(value));
  }
}
