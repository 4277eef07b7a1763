package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.SignalNames;
import balas.ruby.host.SignalSource;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyString;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A runtime's signal handlers. They run in the main thread, at its next poll. */
public final class Signals {
  /** What {@code trap} takes in place of a handler. */
  enum Command {
    /** Raise an exception, for the signals that Ruby handles itself. */
    DEFAULT,
    SYSTEM_DEFAULT,
    IGNORE,
    EXIT
  }

  private static final int EXIT = 0;
  private static final List<String> RAISING =
      List.of("HUP", "INT", "QUIT", "USR1", "USR2", "ALRM", "TERM");

  private final Threads threads;
  private final @Nullable SignalSource source;
  private final Queue<Integer> pending = new ConcurrentLinkedQueue<>();

  /** Each is a {@link Command}, nil, or what to call. */
  private final Map<Integer, Object> handlers = new HashMap<>();

  /** Whether a handler is running. */
  public boolean handling;

  private record Listener(Signals signals, int number) implements Runnable {
    @Override
    public void run() {
      signals.pending.add(number);
      signals.threads.lock.alert(signals.threads.main.seat);
    }
  }

  Signals(Threads threads, @Nullable SignalSource source) {
    this.threads = threads;
    this.source = source;
    for (String name : RAISING) {
      int number = SignalNames.numberOf(name);
      boolean heard =
          source == null || source.listenUnlessIgnored(name, new Listener(this, number));

      handlers.put(number, heard ? Command.DEFAULT : Command.IGNORE);
    }
  }

  /**
   * Handles a signal that the program sends to its own process, at once if this is the main thread.
   * False if it is for the operating system to act on.
   */
  public static boolean sendToSelf(Context ctx, int number) {
    RubyThread thread = RubyThread.current(ctx);
    Signals signals = thread.threads.signals;
    if (number == EXIT || signals.handlerOf(number) == Command.SYSTEM_DEFAULT) {
      return false;
    }
    new Listener(signals, number).run();
    thread.checkInterrupts(ctx, false);
    return true;
  }

  Object handlerOf(int number) {
    Object handler = handlers.get(number);
    if (handler != null) {
      return handler;
    }
    return number == EXIT || number == SignalNames.numberOf("PIPE") ? NIL : Command.SYSTEM_DEFAULT;
  }

  /** Whether the program has asked to die of this signal as the system would have it. */
  public static boolean isLeftToSystem(Context ctx, int number) {
    return Threads.of(ctx.runtime).signals.handlerOf(number) == Command.SYSTEM_DEFAULT;
  }

  void set(int number, Object handler) {
    String name = SignalNames.nameOf(number);
    if (handler == Command.DEFAULT && (name == null || !RAISING.contains(name))) {
      handlers.remove(number);
    } else {
      handlers.put(number, handler);
    }
    if (source != null && name != null && number != EXIT) {
      Object effective = handlerOf(number);
      if (effective == Command.SYSTEM_DEFAULT) {
        source.restore(name, number);
      } else if (effective == Command.IGNORE) {
        source.ignore(name);
      } else {
        source.listen(name, number, new Listener(this, number));
      }
    }
  }

  boolean isHandling(RubyThread thread) {
    return handling && thread == threads.main;
  }

  void runPending(Context ctx) {
    if (handling) {
      return;
    }
    handling = true;
    try {
      for (Integer number = pending.poll(); number != null; number = pending.poll()) {
        run(ctx, number);
      }
    } finally {
      handling = false;
      if (!pending.isEmpty()) {
        threads.lock.alert(threads.main.seat);
      }
    }
  }

  void runExitTrap(Context ctx) {
    Object handler = handlers.remove(EXIT);
    if (handler != null && !(handler instanceof Command)) {
      call(ctx, handler, EXIT);
    }
  }

  private void run(Context ctx, int number) {
    Object handler = handlerOf(number);
    if (handler == Command.DEFAULT) {
      Object exception =
          number == SignalNames.numberOf("INT")
              ? ctx.instantiate(ctx.classes.error(ErrorClass.INTERRUPT), RubyString.of(ctx, ""))
              : ctx.instantiate(ctx.classes.error(ErrorClass.SIGNAL_EXCEPTION), (long) number);
      threads.main.interrupts.add(exception);
    } else if (handler == Command.EXIT) {
      ThreadMethods.kill(ctx, threads.main);
    } else if (!(handler instanceof Command)) {
      call(ctx, handler, number);
    }
  }

  private static void call(Context ctx, Object handler, long number) {
    if (handler instanceof RubyString code) {
      ctx.send(ctx.constant("TOPLEVEL_BINDING"), "eval", code);
    } else if (handler != NIL) {
      ctx.send(handler, Names.CALL, number);
    }
  }
}
