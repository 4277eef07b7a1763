package balas.ruby.core.enumerable;

import balas.ruby.runtime.Context;

/** Tells how many elements an enumerator has, without running it. */
public interface SizeFunction {
  /** A Long or other Ruby number, or nil if the size is unknown. */
  Object size(Context ctx);
}
