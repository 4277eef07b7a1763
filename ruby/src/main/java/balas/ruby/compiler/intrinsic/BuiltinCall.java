package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;

import balas.jit.ir.Callee;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Constructions;
import balas.ruby.compiler.graph.Lessons;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.inline.Call;
import balas.ruby.compiler.inline.Verdict;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.BuiltinSpec;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a builtin: as an intrinsic if it has one, or else straight to its Java method. */
public final class BuiltinCall {
  final Builder b;
  final Call call;
  private final BuiltinMethod method;

  public BuiltinCall(Builder builder, BuiltinMethod method, Call call) {
    this.b = builder;
    this.method = method;
    this.call = call;
  }

  /** Null if the call must go through the generated invoker. */
  public @Nullable Node build() {
    Node result = hasUsualCount() ? Intrinsics.build(this, method.spec.intrinsic()) : null;
    b.remarks.decided(method, Verdict.JAVA.unless(result != null));
    return result != null ? result : direct();
  }

  /** An intrinsic takes no optional arguments, but for two. */
  private boolean hasUsualCount() {
    return switch (method.spec.intrinsic()) {
      case PUSH -> call.count() == (isPrimitive() ? 2 : 1);
      case SUBSTRING -> call.count() == 1 || call.count() == 2;
      default -> call.count() == method.spec.minimum();
    };
  }

  private boolean isPrimitive() {
    return method.spec.owner().equals(BuiltinRegistry.PRIMITIVES);
  }

  boolean isOnFloat() {
    return method.spec.owner().equals("Float");
  }

  /** As {@link Call#operand}, with a primitive's first argument standing for a receiver. */
  Node subject(int position) {
    return call.operand(isPrimitive() ? position + 1 : position);
  }

  /** The operand as a long or a double, if it is one or has always been. */
  @Nullable Node number(int position, Class<?> type) {
    int kinds = call.kinds(position);
    boolean likely =
        kinds == (type == long.class ? Feedback.LONG : Feedback.DOUBLE)
            || (kinds == 0 && type == long.class);
    return b.guards.as(call.operand(position), type, likely ? b.guards.bet(ExitReason.TYPE) : null);
  }

  @Nullable Node integer(int position) {
    return number(position, long.class);
  }

  /** A Float, or an Integer converted. */
  @Nullable Node real(int position) {
    Node real = number(position, double.class);
    Node integer =
        real == null && (call.kinds(position) != 0 || call.operand(position).type == long.class)
            ? integer(position)
            : null;
    return integer != null ? b.ir.convert(integer, double.class) : real;
  }

  /** The receiver, whose class dispatch has settled. */
  Node self(Class<?> type) {
    return b.guards.narrow(call.receiver(), type);
  }

  private @Nullable Node direct() {
    BuiltinSpec spec = method.spec;
    if (call.count() < spec.minimum() || (spec.maximum() >= 0 && call.count() > spec.maximum())) {
      return null;
    }
    Callee callee =
        Callee.of(
            spec.holder(),
            spec.javaName(),
            spec.effect() == Effect.READS ? Callee.Access.READS : Callee.Access.WRITES);
    Method java = callee.method();
    List<Class<?>> types = callee.inputTypes();
    List<Node> inputs = new ArrayList<>();
    if (!types.isEmpty() && types.getFirst() == Context.class) {
      inputs.add(b.ctx);
    }
    if (!isPrimitive()) {
      inputs.add(self(types.get(inputs.size())));
    }
    for (int next = 0; inputs.size() < types.size(); ) {
      Class<?> type = types.get(inputs.size());
      Node input;
      if (type == Object[].class) {
        input =
            b.ir.newArray(
                type,
                b.boxed(call.arguments().subList(Math.min(next, call.count()), call.count())));
      } else if (type == Arguments.class) {
        input =
            b.ir.construct(
                Constructions.ARGUMENTS,
                b.objectArray(call.arguments().subList(Math.min(next, call.count()), call.count())),
                b.constant(false));
      } else if (type == Keywords.class
          || type == Frame.class
          || type == SpecialVariables.class
          || (type == RubyProc.class
              && spec.takesBlock()
              && inputs.size() == types.lastIndexOf(type))) {
        input = implicit(type);
      } else {
        input = next < call.count() ? argument(next + 1, type) : b.constant(null);
        next++;
      }
      if (input == null) {
        return null;
      }
      inputs.add(input);
    }
    if (java.getReturnType() == String.class) {
      return null;
    }
    Node result = spec.effect() == Effect.READS ? query(callee, inputs) : b.invoke(callee, inputs);
    if (result.type == void.class) {
      return b.nil;
    }
    return result.type == int.class
        ? b.ir.convert(result, long.class)
        : result.type.isPrimitive() ? result : b.ir.call(Links.Values.orNil(NONE), result);
  }

  /** Relies on the declared effect, and under stress has it checked. */
  private Node query(Callee callee, List<Node> inputs) {
    if (b.request.stress() == null) {
      return b.query(callee, inputs.toArray(Node[]::new));
    }
    List<Node> objects = inputs.stream().filter(input -> !input.type.isPrimitive()).toList();
    Node audit =
        b.ir.call(
            Links.EffectAudit.begin(READS),
            b.ctx,
            b.constant(method.spec),
            b.ir.newArray(Object[].class, objects));
    Node result = b.query(callee, inputs.toArray(Node[]::new));
    b.query(Links.EffectAudit.end(READS), audit);
    return result;
  }

  private Node implicit(Class<?> type) {
    if (type == Frame.class) {
      if (!isPrimitive()) {
        b.lessons.learn(b.activation.path, Lessons.Need.RETURN_TARGET);
      }
      return b.frames.handOver();
    }
    return type == Keywords.class
        ? b.constant(Keywords.NONE)
        : type == SpecialVariables.class ? b.frames.specials() : b.blocks.nullable(call.block());
  }

  /** Null if the argument may need converting. */
  private @Nullable Node argument(int position, Class<?> type) {
    Node value = call.operand(position);
    if (type == long.class) {
      return integer(position);
    } else if (type == double.class) {
      return real(position);
    } else if (type == boolean.class) {
      return b.isTruthy(value);
    } else if (type == int.class) {
      Node wide = integer(position);
      Bet small = b.guards.bet(ExitReason.OVERFLOW);
      if (wide == null || small == null) {
        return null;
      }
      Node narrow = b.ir.convert(wide, int.class);
      b.guards.requireEqual(b.ir.convert(narrow, long.class), wide, small);
      return narrow;
    }
    return type == Object.class
        ? b.boxed(value)
        : b.guards.as(value, type, b.guards.bet(ExitReason.TYPE));
  }
}
