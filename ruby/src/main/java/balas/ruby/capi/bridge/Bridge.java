package balas.ruby.capi.bridge;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.memory.Collector;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyObject;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** One runtime's dealings with C, from when it loads its first extension. */
public final class Bridge {
  public final Handles handles;
  public final StringLoans strings;
  public final NativeEncodings encodings;
  public final Sweeper sweeper;
  public final Drafts drafts;

  /** What {@code Qundef} is while Java has it. */
  public final Object undefined;

  /** The field behind each variable that C names without an at sign. */
  public final Map<RubySymbol, RubySymbol> hiddenFields = new HashMap<>();

  /** Any extension's serves for all. */
  final Edge edge;

  final Server server;
  final Collector collector;
  final long world;

  /** A fiber that is abandoned in the middle of C takes its caller with it. */
  final List<StackLease> stacks = new ArrayList<>();

  /** The latest {@code $!} that C returned with. */
  Object leftError = NIL;

  private final Deque<Caller> idle = new ArrayDeque<>();
  private final Map<String, Long> texts = new HashMap<>();
  private final BooleanSupplier hasDefaultInternal;
  private long epoch = 1;

  /** Knows a native stack, to free it when its caller is gone. */
  static final class StackLease extends WeakReference<Caller> {
    final long address;

    StackLease(Caller caller) {
      super(caller);
      address = caller.stack.address;
    }
  }

  public Bridge(Context ctx, Edge edge, Server server) {
    this.edge = edge;
    this.server = server;
    collector = Collector.of(ctx);
    hasDefaultInternal = Encodings.watchDefaultInternal(ctx);
    world = Edge.orFail(edge.call(Shared.EDGE_NEW_WORLD, 0, 0));
    undefined = new RubyObject(ctx.classes.object.bareShape);
    handles = new Handles(this, world);
    strings = new StringLoans(this);
    encodings = new NativeEncodings(this, ctx);
    drafts = new Drafts(this, ctx);
    sweeper = new Sweeper(this);
    forgetDescriptions();
    ctx.runtime.stringBorrower = strings;
    collector.fullCollection = now -> Call.enter(now, this, Extension.UNKNOWN, sweeper::collectAll);
    // After all other hooks, since a finalizer may use a structure.
    List<Consumer<Context>> last = ExitHooks.of(ctx.runtime).last;
    last.add(_ -> last.add(now -> Call.enter(now, this, Extension.UNKNOWN, sweeper::freeAll)));
  }

  static Bridge of(Context ctx) {
    return ctx.runtime.service(
        Bridge.class,
        _ -> {
          throw new IllegalStateException("no extension is loaded");
        });
  }

  /** False if the extension belongs to another runtime. */
  public boolean admit(Edge other) {
    return other.call(Shared.EDGE_JOIN, world, 0) != 0;
  }

  /** Sets {@code $!}, and {@code rb_errinfo} for the C methods that a handler calls too. */
  public void showError(Context ctx, Object error) {
    ctx.currentException = error;
    leftError = error;
  }

  long epoch() {
    return epoch;
  }

  /** Ruby code may have run, so C must ask again for what slots describe. */
  public void forgetDescriptions() {
    Memory.setWord(world + Shared.WORLD_EPOCH, ++epoch);
  }

  /** Spares C the two questions that drivers ask for every row. */
  void describeDefaults(Context ctx) {
    if (ctx.currentException == NIL && !hasDefaultInternal.getAsBoolean()) {
      Memory.setWord(world + Shared.WORLD_PLAIN_EPOCH, epoch);
    }
  }

  Caller lease(Context ctx) {
    Caller caller = idle.pollLast();
    if (caller == null) {
      caller = new Caller(this, ctx);
      stacks.add(new StackLease(caller));
      handles.debt += Sweeper.LEAST_BUDGET / 64;
    }
    caller.ctx = ctx;
    caller.stack.adoptThread();
    return caller;
  }

  void release(Caller caller) {
    caller.ctx = caller.ctx.runtime.mainContext;
    idle.addLast(caller);
  }

  /** A C string that is never freed, for names. */
  long lastingText(String text) {
    return texts.computeIfAbsent(
        text,
        _ -> {
          byte[] bytes = (text + "\0").getBytes(StandardCharsets.UTF_8);
          long address = edge.resize(0, bytes.length);
          Memory.write(address, bytes, 0, bytes.length);
          return address;
        });
  }
}
