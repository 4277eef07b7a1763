package balas.ruby.compiler.inline;

import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.compiler.graph.Arms;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Constructions;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.intrinsic.LockIntrinsics;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Forwarder;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sees through {@code new}, {@code !=}, {@code send}, {@code Proc#call} and {@code Method#call}.
 */
public final class Forwarding {
  private static final int MAX_NAMES = 6;
  private static final Member BOUND_METHOD = Links.BoundMethod.method();
  private static final Member BOUND_RECEIVER = Links.BoundMethod.receiver();

  private final Builder b;
  private final CallSite site;
  private final Call call;

  Forwarding(Builder builder, CallSite site, Call call) {
    this.b = builder;
    this.site = site;
    this.call = call;
  }

  /** Null if the forwarder itself must be called. */
  @Nullable Node through(Forwarder forwarder) {
    if (forwarder instanceof Forwarder.Instantiation instantiation) {
      return instantiate(instantiation);
    } else if (forwarder instanceof Forwarder.Negation negation) {
      boolean simple =
          call.count() == 1
              && call.info().isPlain()
              && call.block() == b.nil
              && call.completion() == Completion.PLAIN;
      return simple
          ? b.dispatcher.call(negation.equal, call.completedBy(Completion.NEGATE, null))
          : null;
    } else if (forwarder instanceof Forwarder.Send send) {
      return send(send);
    } else if (forwarder instanceof Forwarder.MethodCall methodCall) {
      return callMethod(methodCall);
    }
    Node direct = b.blocks.callKnown(((Forwarder.ProcCall) forwarder).profile, call, call.kinds(1));
    return direct != null || call.block() != b.nil
        ? direct
        : b.invoker.complete(
            call, b.blocks.callAny(b.guards.narrow(call.receiver(), RubyProc.class), call));
  }

  /** The class that the value is known to be, if that can have instances. */
  public static @Nullable RubyClass classOf(Builder b, Node value) {
    List<Shape> shapes = b.fields.possibleShapes(value);
    return shapes.size() == 1
            && shapes.getFirst().metaClass.attached instanceof RubyClass type
            && !type.isSingleton()
        ? type
        : null;
  }

  private @Nullable Node instantiate(Forwarder.Instantiation forwarder) {
    RubyClass type = classOf(b, call.receiver());
    if (call.completion() != Completion.PLAIN || type == null) {
      return null;
    }
    Shape plain = type.instanceShape();
    Node object;
    if (type.allocator == Allocator.PLAIN && plain != null) {
      b.assume(type.stableLayout());
      object = b.fields.allocate(plain);
    } else if (type.allocator == b.classes.array.allocator) {
      Node[] parts = {
        b.constant(type.bareShape),
        b.constant(RubyArray.NO_ELEMENTS),
        b.constant(0),
        b.constant(forwarder.arrays)
      };
      object = b.fields.fresh(b.ir.construct(Constructions.ARRAY, parts), type.bareShape);
    } else if (LockIntrinsics.allocate(b, type) instanceof Node lock) {
      object = b.fields.fresh(lock, type.bareShape);
    } else {
      object =
          b.query(
              Links.RubyClass.allocate(WRITES),
              b.constant(type),
              b.ctx,
              b.objectArray(call.arguments()));
    }
    return b.dispatcher.call(
        forwarder.initialize, call.withReceiver(object).completedBy(Completion.INSTANCE, object));
  }

  private @Nullable Node send(Forwarder.Send forwarder) {
    if (call.count() == call.info().keywords().size()) {
      return null;
    }
    Node name = call.operand(1);
    Call inner = call.withoutFirstArgument();
    CallSite fixed = name.isConstant() ? forwarder.byName.get(name.detail()) : null;
    if (fixed != null) {
      return b.dispatcher.call(fixed, inner);
    } else if (forwarder.irregular || name.type.isPrimitive()) {
      return null;
    }
    Bet same = b.guards.bet(ExitReason.TARGET, forwarder.byName.size());
    if (same != null && !forwarder.byName.isEmpty() && forwarder.byName.size() <= MAX_NAMES) {
      Arms arms = new Arms(b);
      for (CallSite named : forwarder.byName.values()) {
        arms.when(b.ir.is(b.boxed(name), named.info.name()), () -> b.dispatcher.call(named, inner));
      }
      return arms.otherwise(
          () -> {
            throw b.guards.exit(same);
          });
    }
    Bet frameless = forwarder.passesFrame ? null : b.guards.bet(ExitReason.FRAME);
    if (frameless == null) {
      return null;
    }
    Node target =
        b.query(
            Links.CallSupport.sendTarget(WRITES),
            b.ctx,
            b.constant(forwarder),
            b.boxed(call.receiver()),
            b.boxed(name));
    return b.dispatcher.callPrepared(
        site, b.guards.cast(target, RubyMethod.class, frameless), inner);
  }

  private @Nullable Node callMethod(Forwarder.MethodCall forwarder) {
    Bet frameless = forwarder.passesFrame ? null : b.guards.bet(ExitReason.FRAME);
    if (frameless == null) {
      return null;
    }
    Node bound = b.guards.narrow(call.receiver(), BoundMethod.class);
    Node method = b.ir.load(bound, BOUND_METHOD);
    Call inner = call.withReceiver(b.ir.load(bound, BOUND_RECEIVER));
    Arms arms = new Arms(b);
    for (RubyMethod seen : forwarder.megamorphic ? List.<RubyMethod>of() : forwarder.methods) {
      arms.when(b.ir.is(method, seen), () -> b.invoker.invoke(site, seen, inner));
    }
    return arms.otherwise(
        () -> {
          b.guards.requireEqual(
              b.ir.load(method, Links.RubyMethod.needs()), b.constant(0), frameless);
          return b.dispatcher.callPrepared(site, method, inner);
        });
  }
}
