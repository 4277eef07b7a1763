package balas.ruby.compiler.inline;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Arms;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.interpreter.CallSite;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.foreign.OperandKind;
import balas.ruby.runtime.foreign.Overload;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call of Java code: a test of the operands for each overload that the site has chosen. */
final class ForeignCall {
  private static final Callee HAS = Links.OperandKind.has(READS);
  private static final Callee HAS_INTEGER = Links.OperandKind.hasInteger(NONE);
  private static final Callee TARGET = Links.Bridge.target(READS);
  private static final Callee TO_JAVA = Links.Bridge.toJava(WRITES);
  private static final Callee TO_GENERIC = Links.Bridge.toGeneric(WRITES);
  private static final Callee IS_DIRECT = Links.Bridge.isDirect(NONE);
  private static final Callee TO_RUBY = Links.Bridge.toRuby(WRITES);

  private final Builder b;
  private final CallSite site;
  private final ForeignMethod method;
  private final Call call;
  private final Node bridge;
  private final List<Node> operands;

  ForeignCall(Builder builder, CallSite site, ForeignMethod method, Call call) {
    this.b = builder;
    this.site = site;
    this.method = method;
    this.call = call;
    this.bridge = builder.constant(method.bridge);
    this.operands = new ArrayList<>(call.arguments());
  }

  /** Null if the method must choose for itself. */
  @Nullable Node build() {
    if (call.block() != b.nil && method.arity() < 0) {
      Node block = b.guards.known(call.block(), RubyProc.class);
      if (block == null) {
        return null;
      }
      operands.add(block);
    }
    List<Overload> choices = method.choices();
    List<Overload> direct = choices.stream().filter(this::mayServe).toList();
    if (!call.info().isPlain() || direct.isEmpty()) {
      return null;
    }
    b.remarks.decided(method, Verdict.DIRECT_JAVA);
    Bet noOthers =
        method.hasMissed() || !choices.stream().allMatch(JavaStub::canCall)
            ? null
            : b.guards.bet(ExitReason.TYPE, choices.size());
    Arms arms = new Arms(b);
    for (Overload choice : direct) {
      if (choice == direct.getLast() && noOthers != null) {
        return arms.otherwise(
            () -> {
              b.guards.require(serves(choice), noOthers);
              return callDirectly(choice);
            });
      }
      arms.when(serves(choice), () -> callDirectly(choice));
    }
    return arms.otherwise(() -> b.dispatcher.callPrepared(site, b.constant(method), call));
  }

  private boolean mayServe(Overload choice) {
    List<OperandKind> kinds = Objects.requireNonNull(choice.kinds);
    boolean may = kinds.size() == operands.size() && JavaStub.canCall(choice);
    for (int i = 0; may && i < kinds.size(); i++) {
      may = b.guards.mayBe(operands.get(i), kinds.get(i).type());
    }
    return may;
  }

  private Node serves(Overload choice) {
    Node all = b.ir.call(IS_DIRECT, b.ctx);
    for (int i = 0; i < operands.size(); i++) {
      OperandKind kind = Objects.requireNonNull(choice.kinds).get(i);
      Node operand = b.state.best(operands.get(i));
      Node test;
      if (kind.type() == Long.class && operand.type == long.class) {
        test = b.ir.call(HAS_INTEGER, b.constant(kind), operand);
      } else if (kind.type() == Object.class || operand.type.isPrimitive()) {
        continue;
      } else {
        test = b.ir.call(HAS, b.constant(kind), b.boxed(operand));
      }
      all = b.ir.binary(Operation.AND, all, test);
    }
    return all;
  }

  private Node callDirectly(Overload choice) {
    JavaStub stub = JavaStub.of(choice);
    List<Class<?>> parameters = choice.member.parameters();
    List<Node> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      Class<?> carrier = stub.carriers().get(i);
      Node operand =
          choice.gathers && i == parameters.size() - 1
              ? b.arrays.literal(null, operands.subList(i, operands.size()))
              : operands.get(i);
      arguments.add(
          carrier.isPrimitive()
              ? b.guards.narrow(operand, carrier)
              : choice.isGeneric(i)
                  ? b.invoke(
                      TO_GENERIC,
                      bridge,
                      b.ctx,
                      b.boxed(operand),
                      b.constant(choice),
                      b.constant(i))
                  : b.invoke(
                      TO_JAVA, bridge, b.ctx, b.boxed(operand), b.constant(parameters.get(i))));
    }
    Node receiver =
        choice.member.hasReceiver()
            ? b.query(TARGET, bridge, b.ctx, b.boxed(call.receiver()))
            : b.constant(null);
    arguments.addAll(0, List.of(b.constant(stub.instance()), bridge, b.ctx, receiver));
    Node result = b.invoke(stub.callee(), arguments);
    if (!result.type.isPrimitive()) {
      result = b.invoke(TO_RUBY, bridge, b.ctx, result);
    }
    return b.invoker.complete(call, result.type == void.class ? b.nil : result);
  }
}
