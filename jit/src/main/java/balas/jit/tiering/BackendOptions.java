package balas.jit.tiering;

import java.util.Locale;
import java.util.Set;

/**
 * Which back end is to compile regions.
 *
 * @param dump the back ends that print their code
 * @param compiler the C compiler's name or path
 */
public record BackendOptions(Choice choice, Set<Choice> dump, String compiler) {
  /** The values of {@code --jit-backend}. */
  public enum Choice {
    AUTO,
    JVM,
    MACHINE,
    C;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static final BackendOptions DEFAULT = of(Choice.AUTO);

  public static BackendOptions of(Choice choice) {
    return new BackendOptions(choice, Set.of(), "cc");
  }

  public boolean asksForNative() {
    return choice == Choice.MACHINE || choice == Choice.C;
  }
}
