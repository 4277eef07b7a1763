package balas.ruby.compiler.inline;

import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.backend.jvm.Effort;
import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.History;
import balas.ruby.compiler.graph.Lessons;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.graph.Snapshot;
import balas.ruby.compiler.graph.State;
import balas.ruby.compiler.intrinsic.BuiltinCall;
import balas.ruby.compiler.intrinsic.HashIntrinsics;
import balas.ruby.compiler.intrinsic.RecordIntrinsics;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Forwarder;
import balas.ruby.interpreter.StaticBinding;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.MissingMethod;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls a known method, in the cheapest way that its kind allows. */
public final class Invoker {
  private static final Member ENTRY = Links.Body.entry();

  private final Builder b;

  public Invoker(Builder builder) {
    this.b = builder;
  }

  /** The call has no splat, and only literal keywords. */
  Node invoke(CallSite site, RubyMethod method, Call call) {
    Node result = null;
    if (method instanceof InterpretedMethod interpreted) {
      result = interpreted(interpreted.body(), call);
    } else if (method instanceof ProcMethod defined) {
      result = b.blocks.callAsMethod(defined, call);
    } else if (method instanceof Forwarder forwarder) {
      result = new Forwarding(b, site, call).through(forwarder);
    } else if (method instanceof ForeignMethod foreign) {
      result = new ForeignCall(b, site, foreign, call).build();
    } else if (method instanceof MissingMethod missing) {
      result = handleMissing(missing, call);
    } else if (method instanceof BuiltinMethod builtin
        && RecordIntrinsics.instantiate(b, builtin, call) instanceof Node record) {
      result = complete(call, record);
    } else if (call.info().isPlain()) {
      Node plain =
          method instanceof BuiltinMethod builtin
              ? new BuiltinCall(b, builtin, call).build()
              : method instanceof AttributeMethod attribute
                  ? attribute(site, attribute, call)
                  : null;
      if (plain != null && method instanceof AttributeMethod) {
        b.remarks.decided(method, Verdict.INLINED);
      }
      result = plain == null ? null : complete(call, plain);
    }
    if (result != null) {
      return result;
    }
    b.remarks.decided(
        method,
        method instanceof InterpretedMethod || method instanceof ProcMethod
            ? Verdict.ARGUMENTS
            : Verdict.JAVA);
    Node target = b.constant(method);
    if ((method.needs & RubyMethod.FRAME) != 0) {
      prepare(target);
    } else if (method.needs != 0) {
      b.ir.store(b.ctx, Links.Context.callerSpecials(), b.frames.specials());
    }
    return b.dispatcher.callPrepared(site, target, call);
  }

  /** Hands the present Frame to a method that may want it, and might even return from it. */
  void prepare(Node method) {
    b.lessons.learn(b.activation.path, Lessons.Need.RETURN_TARGET);
    b.ir.call(Links.RubyMethod.prepare(WRITES), method, b.ctx, b.frames.handOver());
  }

  Node complete(Call call, Node result) {
    return b.activations.completed(call.completion(), call.instance(), result);
  }

  private @Nullable Node handleMissing(MissingMethod missing, Call call) {
    MethodLookup handler = missing.owner.methods.lookup(Names.METHOD_MISSING);
    if (missing.isHidden() || !(handler.method() instanceof InterpretedMethod method)) {
      return null;
    }
    b.assume(handler.assumption());
    b.ir.store(b.ctx, Links.Context.missingReason(), b.constant(missing.reason));
    return interpreted(method.body(), call.withFirstArgument(b.constant(missing.name)));
  }

  private @Nullable Node attribute(CallSite site, AttributeMethod method, Call call) {
    Shape shape = b.state.shapes.get(State.identity(call.receiver()));
    if (call.count() != method.arity()) {
      return null;
    } else if (shape == null) {
      List<Shape> seen =
          site.targetsSeen().stream()
              .filter(target -> target.method == method && target.shape.find(method.field) != null)
              .map(target -> target.shape)
              .toList();
      return b.fields.accessByProfile(
          seen.isEmpty() ? method.shapesSeen() : seen,
          method.field,
          call.receiver(),
          method.writer ? call.operand(1) : null,
          null);
    }
    return method.writer
        ? b.fields.writeTo(shape, method.field, call.receiver(), call.operand(1))
        : b.fields.readFrom(shape, method.field, call.receiver());
  }

  private @Nullable Node interpreted(Body callee, Call call) {
    List<Node> bound =
        callee.code.parameters.rest && callee.isRuby2Keywords() && !call.info().isPlain()
            ? null
            : bind(callee, call.arguments(), call.info().keywords(), true);
    if (bound == null) {
      return null;
    } else if (new InliningPolicy(b).allowsMethod(callee, b.closures.containsKey(call.block()))) {
      return b.activations.inline(
          activationFor(callee, call), call.receiver(), call.block(), bound);
    }
    return enter(callee, b.boxed(call.receiver()), call, bound);
  }

  /** A value for each parameter, or null if only the general binder can tell. */
  @Nullable List<Node> bind(
      Body callee, List<Node> arguments, List<RubySymbol> keywords, boolean strict) {
    StaticBinding binding =
        StaticBinding.of(callee.code.parameters, arguments.size(), keywords, strict);
    if (binding == null) {
      return null;
    }
    List<Node> bound = new ArrayList<>();
    for (int source : binding.sources) {
      bound.add(
          switch (source) {
            case StaticBinding.ABSENT -> b.constant(null);
            case StaticBinding.PADDED -> b.nil;
            case StaticBinding.NO_KEYWORDS -> HashIntrinsics.empty(b);
            case StaticBinding.REST ->
                b.arrays.literal(null, arguments.subList(binding.restFrom, binding.restTo));
            default -> arguments.get(source);
          });
    }
    return bound;
  }

  Activation activationFor(Body callee, Call call) {
    Activation activation = new Activation(callee, b.activation);
    activation.frequency = new InliningPolicy(b).frequencyHere();
    activation.completion = call.completion();
    activation.instance = call.instance();
    return activation;
  }

  private boolean awaitsPromotion(Body callee) {
    History history = History.of(callee);
    return b.request.effort() != Effort.QUICK
        && !history.promoted
        && (history.fuel != 0 || History.of(b.request.body()).promoted);
  }

  /**
   * By way of a method that all share. At a call of its own, HotSpot would bet on the callee's
   * present code, and compile the caller again for each such callee that gets new code.
   */
  private Node enterBlindly(Body callee, Node receiver, Call call, List<Node> bound) {
    List<Node> inputs =
        new ArrayList<>(
            List.of(b.constant(callee), b.ctx, receiver, b.blocks.nullable(call.block())));
    if (bound.size() > Entry.MAX_UNBOXED) {
      inputs.set(0, b.ir.load(b.constant(callee), ENTRY));
      inputs.add(b.objectArray(bound));
      return b.invoke(Links.Entry.invoke(WRITES), inputs);
    }
    inputs.addAll(b.boxed(bound));
    inputs.addAll(Collections.nCopies(Entry.MAX_UNBOXED - bound.size(), b.constant(null)));
    return b.invoke(Links.Body.enter(WRITES), inputs);
  }

  /** Calls whatever entry the body has by then, unboxed where its profile says. */
  Node enter(Body callee, Node receiver, Call call, List<Node> bound) {
    boolean recursive = callee == b.request.body() && !b.request.isLoop();
    if (!recursive && awaitsPromotion(callee)) {
      return complete(call, enterBlindly(callee, receiver, call, bound));
    }
    Signature signature = recursive ? b.signature : Signature.of(callee);
    Bet fits = b.guards.bet(ExitReason.SIGNATURE, signature.hashCode());
    boolean unboxed =
        fits != null && (call.completion() == Completion.PLAIN || signature.result() == 'L');
    for (int i = 0; i < bound.size(); i++) {
      unboxed &=
          signature.parameterType(i) == Object.class
              || b.guards.mayBe(bound.get(i), signature.parameterType(i));
    }
    if (!unboxed) {
      signature = Signature.boxed(callee);
    }
    List<Node> inputs = new ArrayList<>();
    for (int i = 0; i < bound.size(); i++) {
      Class<?> type = signature.parameterType(i);
      inputs.add(
          type == Object.class
              ? b.boxed(bound.get(i))
              : b.guards.cast(bound.get(i), type, Objects.requireNonNull(fits)));
    }
    if (signature.isPacked()) {
      inputs = new ArrayList<>(List.of(b.objectArray(inputs)));
    }
    Node block = b.blocks.nullable(call.block());
    inputs.addAll(
        0,
        List.of(
            recursive ? b.ir.graph.parameters.getFirst() : b.ir.load(b.constant(callee), ENTRY),
            b.ctx,
            receiver,
            block));
    Node result = b.invoke(signature.entry(), inputs);
    if (result.type.isPrimitive()) {
      b.state.resumeFrom = new Snapshot(b).take(StateLayout.Mode.RETURNED, result);
      Node genuine =
          result.type == long.class
              ? b.ir.compare(Condition.NOT_EQUAL, result, b.constant(Entry.SEE_PENDING))
              : b.ir.compare(Condition.EQUAL, result, result);
      b.guards.require(genuine, Objects.requireNonNull(fits));
    }
    return complete(call, result);
  }
}
