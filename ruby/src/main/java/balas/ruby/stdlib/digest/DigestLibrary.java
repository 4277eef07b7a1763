package balas.ruby.stdlib.digest;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The feature {@code digest/loader}, on which each algorithm's file builds. */
public final class DigestLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineModule(ctx, "Digest");
    RubyClass parent = Library.defineClass(ctx, "Digest::Class", ctx.classes.object, null);
    Library.defineClass(
        ctx,
        "Digest::Base",
        parent,
        (caller, type) -> {
          throw caller.errors.raise(
              ErrorClass.NOT_IMPLEMENTED_ERROR, "Digest::Base is an abstract class");
        });
  }

  /** Makes a subclass of Digest::Base compute the algorithm that the JDK knows by that name. */
  @Primitive("digest_implement")
  public static void implement(RubyClass subclass, RubyString algorithm, int blockLength) {
    String name = algorithm.toString();
    subclass.allocator =
        (ctx, type) -> new RubyDigest(type.bareShape, find(ctx, name), blockLength);
  }

  private static MessageDigest find(Context ctx, String name) {
    try {
      return name.equals(Ripemd160.NAME) ? new Ripemd160() : MessageDigest.getInstance(name);
    } catch (NoSuchAlgorithmException e) {
      throw ctx.errors.notImplemented("the digest " + name);
    }
  }
}
