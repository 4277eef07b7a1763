package balas.ruby.runtime.trace;

import balas.ruby.runtime.Context;
import java.util.Set;

/** A listener. What it listens to must not change while it is added. */
public interface Hook {
  Set<Event> events();

  void run(Context ctx, Occurrence occurrence);
}
