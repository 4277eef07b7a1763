package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** An instance of Random, and the methods that concern its state. */
@CoreModule("Random")
public final class RubyRandom extends RubyBasicObject {
  private @Nullable MersenneTwister generator;

  private RubyRandom(Shape shape) {
    super(shape);
  }

  /** Defines Random with its superclass and its Formatter. */
  static void define(RubyRuntime runtime) {
    RubyClass base = RubyClass.create(runtime.classes.object);
    base.allocator = Allocator.NONE;
    RubyClass random =
        runtime.defineClass("Random", base, (ctx, type) -> new RubyRandom(type.bareShape));
    runtime.classes.publish("Random::Base", base);
    RubyModule formatter = runtime.defineModule("Random::Formatter");
    base.include(formatter);
    base.metaClass().include(formatter);
  }

  /** The generator behind {@code Kernel#rand} and {@code Random.rand}. */
  public static RandomSource defaultSource(Context ctx) {
    return shared(ctx).generator(ctx);
  }

  private static RubyRandom shared(Context ctx) {
    return ctx.runtime.service(
        RubyRandom.class, runtime -> new RubyRandom(runtime.classes.object.bareShape));
  }

  public RandomSource source(Context ctx) {
    return generator(ctx);
  }

  MersenneTwister generator(Context ctx) {
    if (generator == null) {
      generator = new MersenneTwister(newSeed(ctx, this));
    }
    return generator;
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyRandom self, @Nullable Object seed) {
    self.checkFrozen(ctx);
    self.generator = seed == null ? null : new MersenneTwister(Convert.toInteger(ctx, seed));
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyRandom self, Object original) {
    self.checkFrozen(ctx);
    if (!(original instanceof RubyRandom random)) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    return load(ctx, self, dump(ctx, random));
  }

  @Builtin("seed")
  public static Object seed(Context ctx, RubyRandom self) {
    return self.generator(ctx).seed;
  }

  @Builtin("rand")
  public static Object draw(Context ctx, RubyRandom self, @Nullable Object limit) {
    return RandomNumbers.drawOrRaise(ctx, self.generator(ctx), limit);
  }

  @Builtin("bytes")
  public static RubyString bytes(Context ctx, RubyRandom self, int count) {
    byte[] bytes = self.generator(ctx).nextBytes(checkSize(ctx, count));
    return RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyRandom self, Object other) {
    return other instanceof RubyRandom that
        && self.realClass() == that.realClass()
        && Arrays.equals(dump(ctx, self).toArray(), dump(ctx, that).toArray());
  }

  @Builtin(value = "state", kind = Builtin.Kind.PRIVATE)
  public static Object state(Context ctx, RubyRandom self) {
    return self.generator(ctx).state();
  }

  @Builtin(value = "left", kind = Builtin.Kind.PRIVATE)
  public static long left(Context ctx, RubyRandom self) {
    return self.generator(ctx).left();
  }

  @Builtin(value = "marshal_dump", kind = Builtin.Kind.PRIVATE)
  public static RubyArray dump(Context ctx, RubyRandom self) {
    return RubyArray.of(ctx, state(ctx, self), left(ctx, self), seed(ctx, self));
  }

  @Builtin(value = "marshal_load", kind = Builtin.Kind.PRIVATE)
  public static Object load(Context ctx, RubyRandom self, RubyArray data) {
    self.checkFrozen(ctx);
    if (data.size != 3) {
      throw ctx.errors.argumentError("wrong dump data");
    }
    int left = Convert.toInt(ctx, data.get(1));
    if (!MersenneTwister.isValidLeft(left)) {
      throw ctx.errors.argumentError("wrong value");
    }
    self.generator =
        new MersenneTwister(
            Convert.toInteger(ctx, data.at(2)), Convert.toInteger(ctx, data.at(0)), left);
    return self;
  }

  @Builtin(value = "rand", kind = Builtin.Kind.SINGLETON)
  public static Object drawShared(Context ctx, Object self, @Nullable Object limit) {
    return draw(ctx, shared(ctx), limit);
  }

  @Builtin(value = "bytes", kind = Builtin.Kind.SINGLETON)
  public static RubyString sharedBytes(Context ctx, Object self, int count) {
    return bytes(ctx, shared(ctx), count);
  }

  @Builtin(value = "seed", kind = Builtin.Kind.SINGLETON)
  public static Object sharedSeed(Context ctx, Object self) {
    return seed(ctx, shared(ctx));
  }

  @Builtin(value = "srand", kind = Builtin.Kind.SINGLETON)
  public static Object reseed(Context ctx, Object self, @Nullable Object seed) {
    Object previous = sharedSeed(ctx, self);
    initialize(ctx, shared(ctx), seed);
    return previous;
  }

  /** Starting a SecureRandom takes tens of milliseconds, which a plain {@code rand} must not. */
  @Builtin(value = "new_seed", kind = Builtin.Kind.SINGLETON)
  public static Object newSeed(Context ctx, Object self) {
    BigInteger drawn = new BigInteger(128, ThreadLocalRandom.current());
    return Values.normalize(drawn.xor(BigInteger.valueOf(ctx.runtime.host.realTimeNanos())));
  }

  @Builtin(value = "urandom", kind = Builtin.Kind.SINGLETON)
  public static RubyString secureBytes(Context ctx, Object self, int count) {
    byte[] bytes = new byte[checkSize(ctx, count)];
    ctx.runtime.service(SecureRandom.class, runtime -> new SecureRandom()).nextBytes(bytes);
    return RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
  }

  private static int checkSize(Context ctx, int count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    }
    return count;
  }
}
