package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.security.MessageDigest;
import java.security.SecureRandom;
import org.jcodings.specific.ASCIIEncoding;

/** The feature {@code openssl}. */
public final class OpenSslLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Primitive("openssl_random")
  public static RubyString random(Context ctx, int count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    }
    byte[] bytes = new byte[count];
    ctx.runtime.service(SecureRandom.class, unused -> new SecureRandom()).nextBytes(bytes);
    return binary(ctx, bytes);
  }

  /** Takes the same time wherever the strings differ. */
  @Primitive("openssl_equal")
  public static boolean isEqual(Context ctx, RubyString a, RubyString b) {
    if (a.length != b.length) {
      throw ctx.errors.argumentError("inputs must be of equal length");
    }
    return MessageDigest.isEqual(a.toBytes(), b.toBytes());
  }

  static RubyString binary(Context ctx, byte[] bytes) {
    return RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
  }
}
