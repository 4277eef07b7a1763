package balas.ruby.stdlib.openssl;

import balas.ruby.host.SharedLibrary;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.util.ArrayDeque;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** A declared function as Ruby holds it, and the primitives that reach the library. */
public final class NativeFunction extends RubyBasicObject {
  /** EVP_MAX_BLOCK_LENGTH: how much longer a cipher's output may be than its input. */
  private static final int LONGEST_BLOCK = 32;

  private final Signature signature;
  private final Spares spares;

  /** A runtime's scratches that are not in use. */
  private record Spares(ArrayDeque<Scratch> scratches) {}

  /** Apart, since the library may be missing. */
  private static final class Update {
    static final Opaque CIPHER = (Opaque) Declarations.type("EVP_CIPHER_CTX");
    static final long FUNCTION = Libssl.find("EVP_CipherUpdate");
  }

  private NativeFunction(Context ctx, Signature signature) {
    super(ctx.classes.object.bareShape);
    this.signature = signature;
    this.spares = ctx.runtime.service(Spares.class, _ -> new Spares(new ArrayDeque<>()));
  }

  /** Loads the library if need be. Nil if no such function is declared. */
  @Primitive("openssl_function")
  public static @Nullable NativeFunction find(Context ctx, RubySymbol name) {
    if (!ctx.runtime.host.mayLoadLibraries()) {
      throw ctx.errors.raise(
          ErrorClass.LOAD_ERROR,
          "this part of OpenSSL needs the system's libssl3, and so the grant NETWORK, FILES or PROCESSES");
    } else if (!Libssl.isPresent()) {
      throw ctx.errors.raise(
          ErrorClass.LOAD_ERROR,
          "this part of OpenSSL needs libssl.so.3: install the package libssl3 (Debian, Ubuntu, Alpine) or openssl-libs (Fedora, RHEL)");
    } else if (!Declarations.has(name.name)) {
      return null;
    }
    Signature signature = Declarations.signature(name.name);
    if (signature.value() == 0) {
      throw ctx.errors.raise(
          ErrorClass.NOT_IMPLEMENTED_ERROR, "the system's OpenSSL lacks " + signature.name());
    }
    return new NativeFunction(ctx, signature);
  }

  @Primitive("openssl_call")
  public static Object call(
      Context ctx, NativeFunction function, RubyArray arguments, Object callbacks) {
    Scratch spare = function.spares.scratches.pollLast();
    Scratch scratch = spare != null ? spare : new Scratch();
    try {
      return new Call(
              ctx,
              scratch,
              function.signature,
              arguments,
              callbacks instanceof RubyProc proc ? proc : null)
          .run();
    } finally {
      scratch.clear();
      function.spares.scratches.addLast(scratch);
    }
  }

  /** EVP_CipherUpdate, without the two copies that any other call would make. */
  @Primitive("openssl_cipher_update")
  public static RubyString update(Context ctx, Object cipher, RubyString input) {
    Handle handle = Update.CIPHER.handleOf(ctx, cipher);
    byte[] output =
        new byte[(int) Math.min((long) input.length + LONGEST_BLOCK, Integer.MAX_VALUE)];
    int[] count = {0};
    MemorySegment source = MemorySegment.ofArray(input.bytes()).asSlice(input.start, input.length);
    int result =
        SharedLibrary.filter(
            Update.FUNCTION, handle.address, MemorySegment.ofArray(output), count, source);
    Reference.reachabilityFence(handle);
    if (result <= 0) {
      throw ErrorQueue.drain(new Scratch())
          .raise(ctx, "OpenSSL::Cipher::CipherError", "EVP_CipherUpdate");
    }
    return new RubyString(
        ctx.classes.string.bareShape, output, 0, count[0], ASCIIEncoding.INSTANCE);
  }
}
