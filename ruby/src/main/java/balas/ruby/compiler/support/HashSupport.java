package balas.ruby.compiler.support;

import balas.ruby.core.hash.HashAccess;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;

/** Hash lookups by a key that is known while compiling, and so hashed already. */
public final class HashSupport {
  private HashSupport() {}

  public static Object read(Context ctx, RubyHash hash, Object key, int code) {
    int entry = hash.findHashed(ctx, key, code);
    return entry >= 0 ? hash.valueAt(entry) : HashAccess.missing(ctx, hash, key);
  }

  /** For a string literal, which {@code text} stands in for until someone could see it. */
  public static Object readLiteral(
      Context ctx, RubyHash hash, RubyString text, int code, StringLiteral literal) {
    int entry = hash.findHashed(ctx, text, code);
    return entry >= 0
        ? hash.valueAt(entry)
        : HashAccess.missing(ctx, hash, new RubyString(text.shape, literal));
  }

  public static boolean has(Context ctx, RubyHash hash, Object key, int code) {
    return hash.findHashed(ctx, key, code) >= 0;
  }
}
