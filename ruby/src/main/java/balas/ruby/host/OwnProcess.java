package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/** What only the runtime that has the process to itself may do. */
public interface OwnProcess {
  SignalSource signals();

  /** Replaces the process. Returns only on failure. */
  long exec(Command command);

  /** Changes what {@code ps} shows, as far as there is room. */
  void setTitle(String title);

  /** Sets or removes a variable in the environment that C code reads. */
  void setVariable(String name, @Nullable String value);

  /** Ends the process as the signal does by default. */
  void die(int signal);

  /** Ends the process at once. */
  void halt(int status);
}
