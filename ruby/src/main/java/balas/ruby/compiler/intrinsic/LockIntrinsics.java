package balas.ruby.compiler.intrinsic;

import balas.jit.ir.Construction;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.core.thread.RubyMutex;
import balas.ruby.core.thread.Threads;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.stdlib.monitor.RubyMonitor;
import org.jspecify.annotations.Nullable;

/**
 * Taking and releasing a Mutex or a Monitor that no one else wants, as loads and stores. Of a lock
 * that does not escape, escape analysis then leaves nothing.
 */
public final class LockIntrinsics {
  private LockIntrinsics() {}

  /** Null unless the class's instances are locks. */
  public static @Nullable Node allocate(Builder b, RubyClass type) {
    Node shape = b.constant(type.bareShape);
    if (type.allocator instanceof RubyMonitor.Maker maker) {
      Construction monitor =
          Construction.filling(
              RubyMonitor.class, Links.RubyBasicObject.shape(), Links.RubyMonitor.mutex());
      return b.ir.construct(monitor, shape, newMutex(b, b.constant(maker.mutexShape)));
    }
    return type.allocator == RubyMutex.ALLOCATOR ? newMutex(b, shape) : null;
  }

  private static Node newMutex(Builder b, Node shape) {
    return b.ir.construct(
        Construction.filling(RubyMutex.class, Links.RubyBasicObject.shape()), shape);
  }

  static @Nullable Node enter(BuiltinCall c, Class<?> kind) {
    Builder b = c.b;
    Bet free = b.guards.bet(ExitReason.TARGET);
    if (free == null) {
      return null;
    }
    Node lock = b.guards.cast(c.call.operand(1), kind, free);
    Node signals = b.constant(Threads.of(b.runtime).signals);
    b.guards.require(b.ir.not(b.ir.load(signals, Links.Signals.handling())), free);
    b.guards.require(b.ir.is(b.ir.load(mutexOf(b, lock), Links.RubyMutex.owner()), null), free);
    return hold(b, lock, b.ctx, 1);
  }

  static @Nullable Node leave(BuiltinCall c, Class<?> kind) {
    Builder b = c.b;
    Bet alone = b.guards.bet(ExitReason.TARGET);
    if (alone == null) {
      return null;
    }
    Node lock = b.guards.cast(c.call.operand(1), kind, alone);
    Node mutex = mutexOf(b, lock);
    b.guards.requireEqual(b.ir.load(mutex, Links.RubyMutex.owner()), b.ctx, alone);
    b.guards.require(b.ir.is(b.ir.load(mutex, Links.RubyMutex.waiters()), null), alone);
    if (lock != mutex) {
      Node depth = b.ir.load(lock, Links.RubyMonitor.depth());
      b.guards.requireEqual(depth, b.constant(1L), alone);
    }
    return hold(b, lock, b.constant(null), 0);
  }

  private static Node hold(Builder b, Node lock, Node owner, long depth) {
    b.ir.store(mutexOf(b, lock), Links.RubyMutex.owner(), owner);
    if (lock.type == RubyMonitor.class) {
      b.ir.store(lock, Links.RubyMonitor.depth(), b.constant(depth));
    }
    b.commit();
    return b.nil;
  }

  private static Node mutexOf(Builder b, Node lock) {
    return lock.type == RubyMutex.class ? lock : b.ir.load(lock, Links.RubyMonitor.mutex());
  }
}
