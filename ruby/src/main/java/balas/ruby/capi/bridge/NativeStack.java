package balas.ruby.capi.bridge;

import balas.ruby.host.SharedLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A stack for C, and the loop that serves its requests: see crossing.h and stacks.c. */
public final class NativeStack {
  private static final int REGISTER_WORDS = 6;

  /** The request that {@code rb_thread_call_with_gvl} makes. */
  private static final int WITH_LOCK = 0;

  /** Of the structure at its high end. */
  final long address;

  /** The lowest address in use, while C waits for Java. */
  long top;

  /** The arrays whose elements the calls on this stack have pointers to, oldest first. */
  final List<ArrayLoan> arrays = new ArrayList<>();

  private final Bridge bridge;
  private final Caller caller;
  private @Nullable Thread thread;

  NativeStack(Bridge bridge, Caller caller) {
    this.bridge = bridge;
    this.caller = caller;
    address = Edge.orFail(bridge.edge.call(Shared.EDGE_NEW_STACK, 0, 0));
    top = address;
  }

  void adoptThread() {
    Thread current = Thread.currentThread();
    if (thread != current) {
      thread = current;
      bridge.edge.call(Shared.EDGE_ADOPT_THREAD, address, current.isVirtual() ? 1 : 0);
    }
  }

  /** Makes room for words, where they count as roots, until {@link #top} is set back. */
  long reserve(int words) {
    top = (top - (long) Long.BYTES * words) & -16;
    if (address - top > Shared.STACK_ROOM) {
      throw new StackOverflowError();
    }
    return top;
  }

  /** Calls a function with the words at {@link #top}. */
  long call(long function, int count) {
    long words = top;
    if (count > REGISTER_WORDS) {
      // The callee owns those that travel on the stack.
      reserve(count);
      for (int i = REGISTER_WORDS; i < count; i++) {
        Memory.setWord(
            top + (long) Long.BYTES * (i - REGISTER_WORDS),
            Memory.word(words + (long) Long.BYTES * i));
      }
    }
    int lentBefore = arrays.size();
    try {
      prepare();
      long sp = SharedLibrary.call(bridge.edge.start, address, top, function, words);
      while (sp != 0) {
        serve(sp);
        prepare();
        sp = SharedLibrary.call(bridge.edge.resume, address, sp, 0, 0);
      }
      return Memory.word(address + Shared.STACK_RESULT);
    } finally {
      if (arrays.size() > lentBefore) {
        ArrayLoan.endAll(caller, arrays.subList(lentBefore, arrays.size()));
      }
    }
  }

  /**
   * Runs the edge's {@code run_outside} without the lock, which it takes back for each request.
   * {@code outside} runs each stretch between them.
   */
  long callOutside(long call, ToLongFunction<LongSupplier> outside) {
    long before = top;
    try {
      long words = reserve(2);
      Memory.setWord(words, address);
      Memory.setWord(words + Long.BYTES, call);
      long function = bridge.edge.entry(Shared.EDGE_RUN_OUTSIDE);
      prepare();
      long sp =
          outside.applyAsLong(
              () -> SharedLibrary.call(bridge.edge.start, address, words, function, words));
      while (sp != 0) {
        long waiting = sp;
        bridge.forgetDescriptions();
        serve(waiting);
        prepare();
        sp =
            outside.applyAsLong(
                () -> SharedLibrary.call(bridge.edge.resume, address, waiting, 0, 0));
      }
      return Memory.word(address + Shared.STACK_RESULT);
    } finally {
      top = before;
    }
  }

  private void serve(long sp) {
    if (sp == Shared.CRASHED) {
      throw Crashes.of(caller);
    }
    top = sp;
    long words = Memory.word(sp + Long.BYTES);
    int request = (int) Memory.word(words);
    if (!arrays.isEmpty()) {
      ArrayLoan.keepUp(caller, arrays);
    }
    long answer =
        request == WITH_LOCK
            ? caller.call(Memory.word(words + Long.BYTES), Memory.word(words + 2 * Long.BYTES))
            : bridge.server.serve(caller, request, words);
    Memory.setWord(words, answer);
  }

  /** Before C runs. All that it holds is on the stack now, so handles may be swept. */
  private void prepare() {
    if (!arrays.isEmpty()) {
      ArrayLoan.keepUp(caller, arrays);
    }
    if (bridge.sweeper.isDue()) {
      bridge.sweeper.sweep(caller);
    }
    bridge.strings.lendAgain();
    Memory.setWord(bridge.world, address);
  }

  /** Gives each word in use. Any may be a VALUE. */
  void scan(LongConsumer visitor) {
    for (long at = top; at < address; at += Long.BYTES) {
      visitor.accept(Memory.word(at));
    }
    for (ArrayLoan loan : arrays) {
      loan.scan(visitor);
    }
  }
}
