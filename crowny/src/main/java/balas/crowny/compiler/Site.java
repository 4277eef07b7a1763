package balas.crowny.compiler;

import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Position;
import balas.crowny.value.Array;
import balas.crowny.value.Values;
import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Exit;
import balas.jit.journal.Place;
import balas.jit.region.NativeRegion;
import balas.jit.region.Unsupported;
import balas.jit.tiering.CodeLog;
import balas.jit.tiering.ExitHandler;
import balas.jit.tiering.ExitReason;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The life of one hot function or loop: compiled for the kinds that it meets, and discarded when a
 * bet is lost. Each loss makes the next version more general, so this comes to an end.
 */
final class Site implements ExitHandler {
  /** An index out of range is no error, so native code may leave for it now and then. */
  private static final int MAX_BOUNDS_EXITS = 100;

  private final CrownyJit jit;
  private final Extent extent;
  private final int[] inputs;
  private final Kind[] entry;
  private int boundsExits;
  private boolean refused;
  private boolean mayBeNative = true;
  private boolean mayKnowStorage = true;
  private boolean callsDirectly = true;
  private @Nullable CodeLog log;
  private @Nullable Compiled onJvm;
  private @Nullable NativeRegion onNative;

  /** What the code takes, if it knows its arrays' storage or is native. */
  private Kind @Nullable [] exactEntry;

  Site(CrownyJit jit, Extent extent) {
    this.jit = jit;
    this.extent = extent;
    this.inputs = extent.tracked(extent.start);
    this.entry = new Kind[extent.code.registers()];
  }

  int reach(Object[] frame, long depth) {
    if (refused) {
      return extent.start + 1;
    }
    if (widen(frame) || (onJvm == null && onNative == null)) {
      compile(frame);
    }
    if (exactEntry != null) {
      unshare(frame, exactEntry);
    }
    if (onNative != null) {
      return runNative(onNative, frame, depth);
    }
    return onJvm == null ? extent.start + 1 : (int) onJvm.run(frame, depth);
  }

  /** Returns whether the frame holds something that the code was not made for. */
  private boolean widen(Object[] frame) {
    boolean widened = false;
    for (int register : inputs) {
      Kind merged = Kind.of(frame[register]).merge(entry[register]);
      widened |= merged != entry[register];
      entry[register] = merged;
      if (exactEntry != null && exactKind(frame[register]) != exactEntry[register]) {
        mayKnowStorage = false;
        mayBeNative = false;
        widened = true;
      }
    }
    return widened;
  }

  private static Kind exactKind(Object value) {
    Object storage = value instanceof Array array ? array.storage() : null;
    return storage instanceof long[]
        ? Kind.INTEGERS
        : storage instanceof double[] ? Kind.FLOATS : Kind.of(value);
  }

  private void compile(Object[] frame) {
    discard("a variable came in with a new type");
    log = jit.begin(extent);
    try {
      Kind[] exact = entry.clone();
      for (int register : inputs) {
        exact[register] = exactKind(frame[register]);
      }
      if (mayBeNative) {
        onNative = jit.compileNative(extent, exact, this::typing, log);
      }
      if (onNative != null || compileOnStorage(exact, log)) {
        exactEntry = exact;
      } else {
        onJvm = jit.compileOnJvm(typing(entry), entry, this, log);
      }
    } catch (JvmBackend.TooLarge e) {
      log.refused("too large");
      refused = true;
    } catch (RuntimeException | LinkageError fault) {
      log.faulted(fault);
      refused = true;
    }
  }

  /** Tries JVM code that indexes the arrays' storage directly, as native code does. */
  private boolean compileOnStorage(Kind[] exact, CodeLog attempt) {
    if (mayKnowStorage
        && extent.isLoop(extent.start)
        && Arrays.stream(inputs).anyMatch(register -> exact[register].isArray())) {
      try {
        onJvm = jit.compileOnJvm(typing(exact), exact, this, attempt);
      } catch (Unsupported e) {
        mayKnowStorage = false;
      }
    }
    return onJvm != null;
  }

  private void unshare(Object[] frame, Kind[] kinds) {
    for (int register : inputs) {
      if (kinds[register].isArray() && extent.written.get(register)) {
        frame[register] = ((Array) frame[register]).writable();
      }
    }
  }

  private Typing typing(Kind[] kinds) {
    return new Typing(extent, kinds, callsDirectly ? jit.specializations : (_, _) -> null);
  }

  private int runNative(NativeRegion region, Object[] frame, long depth) {
    int parameter = 0;
    region.set(parameter++, depth);
    for (int register : inputs) {
      switch (frame[register]) {
        case Array array -> {
          region.setArray(parameter++, array.storage());
          region.set(parameter++, array.size());
        }
        case Double number -> region.set(parameter++, Double.doubleToRawLongBits(number));
        default -> region.set(parameter++, Values.toInteger(frame[register]));
      }
    }
    int number = region.run();
    if (number == NativeRegion.REJECTED) {
      mayBeNative = false;
      discard("the gate rejected the native code");
      return extent.start;
    }
    Exit exit = region.exit(number);
    int pc = ((Resumption) exit.state().layout).restore(frame, region.values(number));
    if (exit.cause() instanceof Resumption.Cause cause) {
      exited(cause);
      if (cause.reason() != ExitReason.BOUNDS || ++boundsExits > MAX_BOUNDS_EXITS) {
        mayBeNative = false;
        discard(ExitReason.LOST_BET);
      }
    }
    return pc;
  }

  @Override
  public Object resume(Object layout, Object cause, @Nullable Object[] values, Object frame) {
    Resumption.Cause lost = (Resumption.Cause) cause;
    exited(lost);
    if (lost.reason() == ExitReason.TARGET) {
      callsDirectly = false;
    } else if (lost.reason() == ExitReason.BOUNDS) {
      mayKnowStorage = false;
    } else {
      lost.step().seen = Kind.ANY;
    }
    discard(ExitReason.LOST_BET);
    return (long) ((Resumption) layout).restore((Object[]) frame, values);
  }

  private void exited(Resumption.Cause cause) {
    Position at = cause.step().position;
    CodeLog current = Objects.requireNonNull(log);
    current.exited(
        cause.reason(),
        new Place(extent.code.name(), at.file(), at.line()),
        current.version == null ? null : Findings.explain(cause, jit.interpreter.functions));
  }

  private void discard(String why) {
    if (onJvm != null || onNative != null) {
      Objects.requireNonNull(log)
          .discarded(why, why.equals(ExitReason.LOST_BET) ? null : extent.code.place(extent.start));
    }
    if (onNative != null) {
      onNative.close();
    }
    onJvm = null;
    onNative = null;
    exactEntry = null;
  }

  @Override
  public long toLong(Object result, Object frame) {
    return (Long) result;
  }

  @Override
  public double toDouble(Object result, Object frame) {
    throw new IllegalStateException("a region returns a place in its code");
  }
}
