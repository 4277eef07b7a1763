package balas.ruby.core.io;

import balas.ruby.core.memory.Finalizers;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.RaiseException;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A runtime's standard streams, and the care of those that a program does not close. */
public final class OpenStreams {
  private static final int MOST_UNFLUSHED = 256;
  private static final int COLLECTION_MILLISECONDS = 100;

  private static final class Abandonment extends PhantomReference<Object> {
    final Descriptor descriptor;

    Abandonment(Stream stream, ReferenceQueue<Object> queue) {
      super(stream, queue);
      this.descriptor = stream.descriptor;
    }
  }

  final GlobalVariable stdout;
  final GlobalVariable stderr;
  final GlobalVariable inputSeparator;
  final GlobalVariable outputSeparator;
  final GlobalVariable fieldSeparator;
  final GlobalVariable lineNumber;

  private final RubyRuntime runtime;
  private final Set<Stream> unflushed = new LinkedHashSet<>();
  private final Map<Descriptor, Abandonment> tracked = new HashMap<>();
  private final ReferenceQueue<Object> abandoned = new ReferenceQueue<>();

  private OpenStreams(RubyRuntime runtime) {
    this.runtime = runtime;
    ExitHooks.of(runtime).closing.add(this::finish);
    stdout = runtime.globals.get("$stdout");
    stderr = runtime.globals.get("$stderr");
    inputSeparator = runtime.globals.get("$/");
    outputSeparator = runtime.globals.get("$\\");
    fieldSeparator = runtime.globals.get("$,");
    lineNumber = runtime.globals.get("$.");
  }

  public static OpenStreams of(RubyRuntime runtime) {
    return runtime.service(OpenStreams.class, OpenStreams::new);
  }

  /** Flushes {@code $stdout} and {@code $stderr}, before another process writes to them. */
  public void flushStandard(Context ctx) {
    for (Object target : List.of(stdout.value, stderr.value)) {
      if (target instanceof RubyIO io && io.stream != null && !io.stream.descriptor.isClosed()) {
        io.stream.flush(ctx);
      }
    }
  }

  /** Writes what every stream has buffered, ignoring failures as CRuby does at exit. */
  public void flushAll(Context ctx) {
    for (Stream stream : new ArrayList<>(unflushed)) {
      try {
        stream.release(ctx);
      } catch (RaiseException unreportable) {
        // The caller did not ask for this stream, and can do nothing about it.
      }
    }
  }

  /** Writes what is buffered and closes what is open. */
  public void finish(Context ctx) {
    for (Stream stream : new ArrayList<>(unflushed)) {
      try {
        stream.endText(ctx);
      } catch (RaiseException unreportable) {
        // As in flushAll.
      }
    }
    flushAll(ctx);
    for (Descriptor descriptor : tracked.keySet()) {
      descriptor.close(runtime.host.posix());
    }
    tracked.clear();
  }

  /** Makes a call that yields descriptors, and tries again with abandoned ones closed. */
  public long acquire(Context ctx, LongSupplier call) {
    long result = call.getAsLong();
    return madeRoom(ctx, result) ? call.getAsLong() : result;
  }

  /** Closes abandoned descriptors, if a call has failed for lack of a free one. */
  public boolean madeRoom(Context ctx, long result) {
    if (result >= 0 || (result != OsError.EMFILE.result() && result != OsError.ENFILE.result())) {
      return false;
    }
    flushAll(ctx);
    System.gc();
    Finalizers.of(ctx).runCollected(ctx);
    try {
      closeAbandoned(abandoned.remove(COLLECTION_MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return true;
  }

  void track(Context ctx, Stream stream) {
    closeAbandoned(abandoned.poll());
    if (unflushed.size() > MOST_UNFLUSHED) {
      for (Stream idle : new ArrayList<>(unflushed)) {
        if (!idle.hasOutput()) {
          idle.release(ctx);
        }
      }
    }
    tracked.putIfAbsent(stream.descriptor, new Abandonment(stream, abandoned));
  }

  void untrack(Descriptor descriptor) {
    tracked.remove(descriptor);
  }

  void keepUntilFlushed(Stream stream) {
    unflushed.add(stream);
  }

  void forget(Stream stream) {
    unflushed.remove(stream);
  }

  private void closeAbandoned(@Nullable Object first) {
    for (Object next = first; next instanceof Abandonment found; next = abandoned.poll()) {
      untrack(found.descriptor);
      found.descriptor.close(runtime.host.posix());
    }
  }
}
