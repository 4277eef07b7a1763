package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.Backtraces;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The methods of Fiber, but for those of its scheduler. */
@CoreModule("Fiber")
public final class FiberMethods {
  private FiberMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyFiber self, Object[] ignored, Keywords keywords, @Nullable RubyProc block) {
    if (keywords.hash != null && ignored.length > 0) {
      throw ctx.errors.wrongArgumentCount(ignored.length, 0, 0);
    }
    keywords.allowOnly(ctx, "blocking", "storage", "pool");
    if (block == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    } else if (self.state != RubyFiber.State.CREATED) {
      throw ctx.errors.runtimeError("cannot initialize twice");
    }
    Object storage = keywords.get(ctx, "storage");
    if (storage == null || storage.equals(true)) {
      self.inheritStorage(ctx);
    } else {
      self.storage = copyStorage(ctx, storage);
    }
    self.prepare(ctx, block, keywords.flag(ctx, "blocking", false));
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static void initializeCopy(Context ctx, RubyFiber self, Object other) {
    self.checkInitialized(ctx);
  }

  @Builtin("resume")
  public static Object resume(Context ctx, RubyFiber self, Arguments arguments) {
    return self.resume(ctx, arguments);
  }

  @Builtin(value = "yield", kind = Builtin.Kind.SINGLETON)
  public static Object suspend(Context ctx, Object self, Arguments arguments) {
    return RubyFiber.suspend(ctx, RubyFiber.pack(ctx, arguments.values));
  }

  @Builtin("transfer")
  public static Object transfer(Context ctx, RubyFiber self, Arguments arguments) {
    return self.transfer(ctx, arguments);
  }

  @Builtin("raise")
  public static Object raise(Context ctx, RubyFiber self, Arguments arguments) {
    return self.raise(ctx, ThreadMethods.exceptionToSend(ctx, arguments));
  }

  @Builtin("kill")
  public static Object kill(Context ctx, RubyFiber self) {
    self.kill(ctx);
    return self;
  }

  @Builtin("alive?")
  public static boolean isAlive(Context ctx, RubyFiber self) {
    self.checkInitialized(ctx);
    return self.isAlive();
  }

  @Builtin(value = "current", kind = Builtin.Kind.SINGLETON)
  public static Object current(Context ctx, Object self) {
    return RubyFiber.current(ctx);
  }

  @Builtin({"to_s", "inspect"})
  public static String inspect(Context ctx, RubyFiber self) {
    SourceLocation location = self.body == null ? null : self.body.location();
    return "#<"
        + self.realClass()
        + ":"
        + Values.address(self)
        + (location == null ? "" : " " + location)
        + " ("
        + self.state.name().toLowerCase(Locale.ROOT)
        + (self.resumed == null ? "" : " by resuming")
        + ")>";
  }

  @Builtin("backtrace")
  public static Object backtrace(
      Context ctx, RubyFiber self, @Nullable Object start, @Nullable Object length) {
    List<Backtrace.Location> locations = locations(ctx, self, start, length);
    return locations == null ? NIL : Backtraces.toLines(ctx, locations);
  }

  @Builtin("backtrace_locations")
  public static Object backtraceLocations(
      Context ctx, RubyFiber self, @Nullable Object start, @Nullable Object length) {
    List<Backtrace.Location> locations = locations(ctx, self, start, length);
    return locations == null ? NIL : Backtraces.toLocations(ctx, locations);
  }

  private static @Nullable List<Backtrace.Location> locations(
      Context ctx, RubyFiber fiber, @Nullable Object start, @Nullable Object length) {
    if (!fiber.isAlive()) {
      return null;
    }
    Context other = fiber.context;
    List<Backtrace.Location> all = List.of();
    if (other == ctx) {
      all = Backtrace.capture(ctx).locations();
    } else if (other != null) {
      all = Backtrace.ofWaiting(other, fiber.waitingFrames()).locations();
    }
    return Backtraces.select(ctx, all, start, length);
  }

  @Builtin("storage")
  public static Object storage(Context ctx, RubyFiber self) {
    checkOwnStorage(ctx, self);
    return self.storage == null ? NIL : self.storage.copy(ctx);
  }

  @Builtin("storage=")
  public static Object setStorage(Context ctx, RubyFiber self, Object storage) {
    checkOwnStorage(ctx, self);
    self.storage = copyStorage(ctx, storage);
    return storage;
  }

  @Builtin(value = "[]", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object stored(Context ctx, Object self, RubySymbol key) {
    RubyHash storage = RubyFiber.current(ctx).storage;
    return storage == null ? null : storage.get(ctx, key);
  }

  @Builtin(value = "[]=", kind = Builtin.Kind.SINGLETON)
  public static Object store(Context ctx, Object self, RubySymbol key, Object value) {
    RubyFiber fiber = RubyFiber.current(ctx);
    if (fiber.storage == null) {
      fiber.storage = RubyHash.create(ctx);
    }
    if (value == NIL) {
      fiber.storage.remove(ctx, key);
    } else {
      fiber.storage.put(ctx, key, value);
    }
    return value;
  }

  private static void checkOwnStorage(Context ctx, RubyFiber fiber) {
    if (fiber != RubyFiber.current(ctx)) {
      throw ctx.errors.argumentError(
          "Fiber storage can only be accessed from the Fiber it belongs to");
    }
  }

  private static @Nullable RubyHash copyStorage(Context ctx, Object storage) {
    if (storage == NIL) {
      return null;
    } else if (!(storage instanceof RubyHash hash)) {
      throw ctx.errors.typeError("storage must be a hash");
    } else if (hash.isFrozen()) {
      throw ctx.errors.raise(ErrorClass.FROZEN_ERROR, "storage must not be frozen");
    } else {
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        if (!(hash.keyAt(entry) instanceof RubySymbol)) {
          throw ctx.errors.wrongType(hash.keyAt(entry), "Symbol");
        }
      }
      return hash.copy(ctx);
    }
  }
}
