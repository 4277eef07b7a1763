package balas.ruby.compiler.inline;

import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Arms;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.intrinsic.HashIntrinsics;
import balas.ruby.compiler.intrinsic.ObjectIntrinsics;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Feedback;
import balas.ruby.interpreter.Target;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Finds out which method a call reaches: from what is known of the receiver, or by testing it.
 *
 * <p>Each shape that the site has seen gets an arm, and shapes that reach one method share theirs.
 * Which method a shape reaches is an assumption, so the code tests shapes and never looks at a
 * method table. The last arm is a guard. That keeps the generic call, which may do anything, out of
 * the graph, so that what is known survives the join. The price is an exit at the first new class.
 */
public final class Dispatcher {
  private static final int MAX_SPLAT_FORMS = 3;
  private static final int MAX_SPLAT_LENGTH = 8;
  private static final List<Callee> CALLS =
      List.of(
          Links.RubyMethod.call0(WRITES),
          Links.RubyMethod.call1(WRITES),
          Links.RubyMethod.call2(WRITES),
          Links.RubyMethod.call3(WRITES));
  private static final Callee LOOKUP = Links.CallSite.lookupTarget(WRITES);
  private static final Callee CALL_WITH = Links.CallSite.callWith(WRITES);

  /** Receivers that share one piece of code. */
  private record Group(RubyMethod method, List<Shape> shapes) {}

  private final Builder b;

  public Dispatcher(Builder builder) {
    this.b = builder;
  }

  public Node call(CallSite site, Call call) {
    if (call.info().keywordHash()) {
      Bet empty = site.passedKeywords ? null : b.guards.bet(ExitReason.SIGNATURE);
      if (empty == null) {
        return generic(site, call);
      }
      b.guards.require(
          HashIntrinsics.isEmpty(b, b.guards.narrow(call.arguments().getLast(), RubyHash.class)),
          empty);
      return call(site, call.withoutKeywordHash());
    } else if (call.info().splat()) {
      return spread(site, call);
    }
    Node universal = ObjectIntrinsics.universal(b, site, call);
    Node undispatched = universal != null ? universal : b.wide.build(site, call);
    if (undispatched != null) {
      return b.invoker.complete(call, undispatched);
    }
    List<Shape> certain =
        site.isPrimitive()
            ? List.of(b.classes.nilClass.bareShape)
            : b.fields.possibleShapes(call.receiver());
    List<Target> targets =
        certain.isEmpty()
            ? profiled(site, call)
            : certain.stream().map(shape -> targetOfClass(site, shape)).toList();
    if (targets.isEmpty()
        || targets.stream().anyMatch(target -> target.needsKinship && !isKin(target))) {
      return generic(site, call);
    }
    targets.forEach(target -> b.assume(target.assumption));
    List<Group> groups = group(targets, !site.isMegamorphic() && asksOfClass(targets, call));
    Arms arms = new Arms(b);
    Bet noOthers = b.guards.bet(ExitReason.SHAPE, site.evidence());
    for (Group group : groups) {
      Supplier<Node> body = () -> arm(site, group, call);
      if (group == groups.getLast() && !certain.isEmpty()) {
        return arms.otherwise(() -> b.invoker.invoke(site, group.method(), call));
      } else if (group == groups.getLast() && noOthers != null && !site.isMegamorphic()) {
        return arms.otherwise(
            () -> {
              b.fields.requireAny(
                  call.receiver(),
                  group.shapes(),
                  !(group.method() instanceof AttributeMethod),
                  noOthers);
              return body.get();
            });
      }
      arms.when(
          b.fields.hasAny(
              call.receiver(), group.shapes(), !(group.method() instanceof AttributeMethod)),
          body);
    }
    return arms.otherwise(() -> generic(site, call));
  }

  public Node callSuper(CallSite site, Call call) {
    Activation home = b.activation;
    while (home.lexicalOuter != null) {
      home = home.lexicalOuter;
    }
    RubyMethod running = home.body.method;
    if (home.code.kind == Code.Kind.METHOD && running != null) {
      site.aimAbove(running);
      return call(site, call);
    }
    // A block may be running as a method of its own.
    b.query(Links.CallSite.aimAbove_CF(WRITES), b.constant(site), b.ctx, b.frames.handOver());
    return generic(site, call);
  }

  /** The class settles the method, so a shape that the site has seen serves, with its profile. */
  private static Target targetOfClass(CallSite site, Shape shape) {
    for (Target target : site.targets()) {
      if (target.shape.metaClass == shape.metaClass) {
        return target;
      }
    }
    return site.targetFor(shape);
  }

  private Node arm(CallSite site, Group group, Call call) {
    b.fields.noteAny(call.receiver(), group.shapes(), !(group.method() instanceof AttributeMethod));
    return b.invoker.invoke(site, group.method(), call);
  }

  private List<Target> profiled(CallSite site, Call call) {
    List<Target> targets = new ArrayList<>();
    for (Target target : site.targets()) {
      boolean onlyBig =
          target.shape.metaClass == b.classes.integer
              && call.kinds(0) != 0
              && (call.kinds(0) & Feedback.LONG) == 0;
      if (!onlyBig && b.guards.mayBe(call.receiver(), b.fields.javaClassOf(target.shape))) {
        targets.add(target);
      }
    }
    return site.isMegamorphic() && group(targets, false).size() > 2 ? List.of() : targets;
  }

  /** Whether self is sure to be allowed to call a protected method. */
  private boolean isKin(Target target) {
    Activation here = b.activation;
    return here.code.kind == Code.Kind.METHOD
        && here.body.method != null
        && here.body.method.definer instanceof RubyClass type
        && type.hasAncestor(target.found.kin());
  }

  /**
   * Whether the receiver's class settles the answer, so that an arm for each class is a constant.
   */
  private static boolean asksOfClass(List<Target> targets, Call call) {
    return call.count() == 1
        && call.operand(1).isConstant()
        && targets.getFirst().method instanceof BuiltinMethod builtin
        && builtin.spec.intrinsic() == Intrinsic.RESPONDS_TO;
  }

  /** Immediates come first, so that the rest can be cast to objects. */
  private List<Group> group(List<Target> targets, boolean byClass) {
    Map<List<Object>, Group> groups = new LinkedHashMap<>();
    for (boolean immediates : List.of(true, false)) {
      for (Target target : targets) {
        Shape shape = target.shape;
        if (b.fields.isImmediate(shape) == immediates) {
          boolean apart = immediates || target.method instanceof AttributeMethod;
          groups
              .computeIfAbsent(
                  List.of(target.method, apart ? shape : byClass ? shape.metaClass : this),
                  key -> new Group(target.method, new ArrayList<>()))
              .shapes()
              .add(shape);
        }
      }
    }
    return List.copyOf(groups.values());
  }

  /** A splat whose array has had only a few lengths becomes a plain call for each. */
  private Node spread(CallSite site, Call call) {
    int counts = site.argumentCounts;
    Bet same = b.guards.bet(ExitReason.BOUNDS, counts);
    if (same == null
        || !call.info().keywords().isEmpty()
        || counts == 0
        || Integer.bitCount(counts) > MAX_SPLAT_FORMS
        || counts >>> MAX_SPLAT_LENGTH != 0) {
      return generic(site, call);
    }
    Node array = b.guards.narrow(call.arguments().getLast(), RubyArray.class);
    Arms arms = new Arms(b);
    for (int rest = counts; ; rest &= rest - 1) {
      int length = Integer.numberOfTrailingZeros(rest) - (call.count() - 1);
      Node fits = b.ir.compare(Condition.EQUAL, b.arrays.size(array), b.constant((long) length));
      Supplier<Node> body =
          () -> {
            b.guards.require(fits, same);
            List<Node> plain = new ArrayList<>(call.arguments().subList(0, call.count() - 1));
            for (int i = 0; i < length; i++) {
              plain.add(b.arrays.inside(array, b.constant((long) i), call.kinds(0)));
            }
            // A hash that ruby2_keywords has marked would be keywords.
            if (length > 0 && b.guards.mayBe(plain.getLast(), RubyHash.class)) {
              b.guards.require(b.ir.not(b.ir.instanceOf(plain.getLast(), RubyHash.class)), same);
            }
            return call(site, call.spread(plain));
          };
      if (Integer.bitCount(rest) == 1) {
        return arms.otherwise(body);
      }
      arms.when(fits, body);
    }
  }

  /** Looks the method up as the interpreter would. */
  Node generic(CallSite site, Call call) {
    b.remarks.decided(
        site.info,
        site.isMegamorphic()
            ? Verdict.MANY_CLASSES
            : call.info().isPlain() ? Verdict.UNKNOWN_METHOD : Verdict.ARGUMENTS);
    Node target =
        b.query(
            LOOKUP, b.constant(site), b.ctx, b.boxed(b.frames.self()), b.boxed(call.receiver()));
    Node method = b.ir.load(target, Links.Target.method());
    Bet frameless =
        (site.needsSeen() & RubyMethod.FRAME) != 0
            ? null
            : b.guards.bet(ExitReason.FRAME, site.needsSeen());
    if (frameless == null) {
      b.invoker.prepare(method);
    } else {
      Node needs =
          b.ir.binary(
              Operation.AND,
              b.ir.load(method, Links.RubyMethod.needs()),
              b.constant(~site.needsSeen()));
      b.guards.requireEqual(needs, b.constant(0), frameless);
      if (site.needsSeen() != 0) {
        b.ir.call(Links.CallSupport.offerSpecials(WRITES), b.ctx, method, b.frames.specials());
      }
    }
    if (!call.info().isPlain() || call.count() >= CALLS.size()) {
      return callPrepared(site, method, call);
    }
    Node receiver = b.boxed(call.receiver());
    List<Node> inputs =
        new ArrayList<>(List.of(target, b.ctx, receiver, b.blocks.nullable(call.block())));
    inputs.addAll(b.boxed(call.arguments()));
    inputs.addAll(Collections.nCopies(CALLS.size() - 1 - call.count(), b.constant(null)));
    return b.invoker.complete(call, b.invoke(Links.Target.call(WRITES), inputs));
  }

  /** Calls a method that has been given what it needs of the frame. */
  Node callPrepared(CallSite site, Node method, Call call) {
    Node receiver = b.boxed(call.receiver());
    Node block = b.blocks.nullable(call.block());
    Node result;
    if (!call.info().isPlain()) {
      Node arguments = b.objectArray(call.arguments());
      result =
          site.info.equals(call.info())
              ? b.invoke(
                  CALL_WITH,
                  b.constant(site),
                  b.ctx,
                  b.constant(null),
                  method,
                  receiver,
                  block,
                  arguments)
              : b.invoke(
                  Links.CallSupport.callWith(WRITES),
                  b.ctx,
                  method,
                  receiver,
                  block,
                  b.constant(call.info()),
                  arguments);
    } else if (call.count() < CALLS.size()) {
      List<Node> inputs = new ArrayList<>(List.of(method, b.ctx, receiver, block));
      inputs.addAll(b.boxed(call.arguments()));
      result = b.invoke(CALLS.get(call.count()), inputs);
    } else {
      result =
          b.invoke(
              Links.RubyMethod.callN(WRITES),
              method,
              b.ctx,
              receiver,
              block,
              b.objectArray(call.arguments()),
              b.constant(false));
    }
    return b.invoker.complete(call, result);
  }
}
