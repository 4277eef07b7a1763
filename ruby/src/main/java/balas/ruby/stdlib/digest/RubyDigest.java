package balas.ruby.stdlib.digest;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.security.MessageDigest;
import org.jcodings.specific.ASCIIEncoding;

/** An instance of a subclass of Digest::Base. */
@CoreModule("Digest::Base")
public final class RubyDigest extends RubyBasicObject {
  private final int blockLength;
  private MessageDigest state;

  RubyDigest(Shape shape, MessageDigest state, int blockLength) {
    super(shape);
    this.state = state;
    this.blockLength = blockLength;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyDigest self, Object source) {
    self.checkFrozen(ctx);
    if (!(source instanceof RubyDigest original)
        || !original.state.getAlgorithm().equals(self.state.getAlgorithm())) {
      throw ctx.errors.runtimeError("different algorithms");
    }
    try {
      self.state = (MessageDigest) original.state.clone();
    } catch (CloneNotSupportedException e) {
      throw ctx.errors.notImplemented("copying the digest " + self.state.getAlgorithm());
    }
    return self;
  }

  @Builtin({"update", "<<"})
  public static Object update(RubyDigest self, RubyString data) {
    self.state.update(data.bytes(), data.start, data.length);
    return self;
  }

  @Builtin("reset")
  public static Object reset(RubyDigest self) {
    self.state.reset();
    return self;
  }

  @Builtin(value = "finish", kind = Builtin.Kind.PRIVATE)
  public static RubyString finish(Context ctx, RubyDigest self) {
    return RubyString.of(ctx, self.state.digest(), ASCIIEncoding.INSTANCE);
  }

  @Builtin("digest_length")
  public static int digestLength(RubyDigest self) {
    return self.state.getDigestLength();
  }

  @Builtin("block_length")
  public static int blockLength(RubyDigest self) {
    return self.blockLength;
  }
}
