package balas.ruby.compiler.inline;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Parameters;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Constructions;
import balas.ruby.compiler.graph.Lessons;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.graph.State;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.YieldSite;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.SymbolProc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes blocks and calls them. One that is only ever inlined is never allocated. */
public final class Blocks {
  private static final List<Callee> CALLS =
      List.of(
          Links.RubyProc.call_C(WRITES),
          Links.RubyProc.call_CO(WRITES),
          Links.RubyProc.call_COO(WRITES));
  private static final Member BODY = Links.BlockProc.body();

  private static final Callee BLOCK_OR_NULL = Links.CallSupport.blockOrNull(NONE);
  private static final Callee AS_METHOD = Links.CallSupport.asMethod(NONE);
  private static final Callee REQUIRE_BLOCK = Links.Invocation.requireBlock(READS);

  private final Builder b;

  public Blocks(Builder builder) {
    this.b = builder;
  }

  public Node create(Body body, boolean lambda) {
    Activation owner = b.activation;
    Closure closure =
        new Closure(body, owner, lambda, new Lessons.Path(owner.path, owner.pc, "block"));
    Shape shape = b.classes.proc.bareShape;
    Node proc =
        b.lessons.has(closure.path(), Lessons.Need.PROC)
            ? b.fields.fresh(
                b.ir.construct(
                    Constructions.PROC,
                    b.constant(shape),
                    b.constant(body),
                    b.frames.frameOf(owner),
                    b.boxed(b.frames.self()),
                    b.constant(lambda)),
                shape)
            : b.ir.graph.newNode(Operation.PLACEHOLDER, BlockProc.class, null);
    if (proc.operation == Operation.PLACEHOLDER) {
      b.remarks.allocated(body, proc);
    }
    b.closures.put(proc, closure);
    return proc;
  }

  public void escape(Node placeholder) {
    Closure closure = Objects.requireNonNull(b.closures.get(placeholder));
    if (!b.lessons.has(closure.path(), Lessons.Need.PROC)) {
      b.lessons.learn(closure.path(), Lessons.Need.PROC);
      b.frames.frameOf(closure.owner());
    }
  }

  /** A block that outlasts the activation that it is written in needs that one's Frame. */
  public void escapeIfOutliving(Node value, Activation ending) {
    if (value.operation == Operation.PLACEHOLDER
        && Objects.requireNonNull(b.closures.get(value)).owner().isWithin(ending)) {
      escape(value);
    }
  }

  /** The call that was given the block in {@code register} is over. */
  public void end(int register) {
    Node proc = b.frames.read(register);
    if (Arrays.stream(b.state.registers).filter(held -> held == proc).count() > 1) {
      b.boxed(proc);
    }
    orphan(proc);
  }

  public void orphan(Node proc) {
    if (proc.operation != Operation.PLACEHOLDER) {
      b.ir.store(
          b.guards.narrow(proc, BlockProc.class), Links.BlockProc.orphan(), b.constant(true));
      b.commit();
    }
  }

  /** For the root's block: the parameter itself, which is null rather than nil. */
  public static Node nullableSource(Node block) {
    return Links.Values.orNil(NONE).equals(block.detail()) && block.input(0).type == RubyProc.class
        ? block.input(0)
        : block;
  }

  /** A proc or nil, as Java code takes it. */
  public Node nullable(Node block) {
    Node source = nullableSource(block);
    if (block == b.nil) {
      return b.constant(null);
    }
    return RubyProc.class.isAssignableFrom(source.type)
        ? b.boxed(source)
        : b.ir.call(BLOCK_OR_NULL, b.boxed(block));
  }

  /** The call's receiver is the block. */
  public Node yieldTo(YieldSite site, Call call) {
    // A yield keeps the kinds of its one argument where a call keeps its receiver's.
    Node direct = callKnown(site, call, call.kinds(0));
    if (direct != null) {
      return direct;
    }
    Node known = b.guards.known(call.receiver(), RubyProc.class);
    return callAny(
        known != null ? known : b.query(REQUIRE_BLOCK, b.ctx, b.boxed(call.receiver())), call);
  }

  Node callAny(Node proc, Call call) {
    b.remarks.decided(call.info(), Verdict.UNKNOWN_BLOCK);
    if (!call.info().isPlain()) {
      return b.invoke(
          Links.Invocation.yieldWith(WRITES),
          b.ctx,
          proc,
          b.constant(call.info()),
          b.objectArray(call.arguments()));
    } else if (call.count() > 2) {
      return b.invoke(
          Links.RubyProc.callN(WRITES),
          proc,
          b.ctx,
          b.constant(null),
          b.objectArray(call.arguments()),
          b.constant(false));
    }
    List<Node> inputs = new ArrayList<>(List.of(proc, b.ctx));
    inputs.addAll(b.boxed(call.arguments()));
    return b.invoke(CALLS.get(call.count()), inputs);
  }

  /**
   * Null unless the block's code is known, or has always been the same, and the arguments suit it.
   */
  @Nullable Node callKnown(YieldSite site, Call call, int argumentKinds) {
    Node block = call.receiver();
    CallSite named = site.named;
    if (call.info().splat() || call.info().keywordHash()) {
      return null;
    } else if (block.constantValue() instanceof SymbolProc symbol
        && named != null
        && named.info.name() == symbol.name
        && call.count() == 1) {
      return b.dispatcher.call(
          named,
          new Call(
              named.info,
              call.operand(1),
              b.nil,
              List.of(),
              argumentKinds,
              call.completion(),
              call.instance()));
    }
    Closure closure = b.closures.get(State.identity(block));
    Body body = closure != null ? closure.body() : site.several ? null : site.body;
    boolean lambda = closure != null ? closure.lambda() : site.lambda;
    Bet same = b.guards.bet(ExitReason.TARGET);
    if (body == null
        || (closure == null && (same == null || !b.guards.mayBe(block, BlockProc.class)))) {
      return null;
    }
    Node proc = State.identity(block);
    if (closure == null) {
      proc = b.guards.cast(block, BlockProc.class, Objects.requireNonNull(same));
      b.guards.require(b.ir.is(b.ir.load(proc, BODY), body), same);
      b.guards.require(
          lambda
              ? b.ir.load(proc, Links.BlockProc.lambda())
              : b.ir.not(b.ir.load(proc, Links.BlockProc.lambda())),
          same);
    }
    List<Node> arguments = call.arguments();
    if (!lambda
        && body.code.parameters.spreadsArray
        && call.count() - call.info().keywords().size() == 1) {
      arguments =
          call.count() == 1
              ? spread(arguments.getFirst(), argumentKinds, body.code.parameters)
              : null;
    }
    List<Node> bound =
        arguments == null ? null : b.invoker.bind(body, arguments, call.info().keywords(), lambda);
    return bound == null ? null : run(body, proc, lambda, call, bound);
  }

  private @Nullable List<Node> spread(Node argument, int kinds, Parameters parameters) {
    if (parameters.count != parameters.required) {
      return null;
    }
    Node array = b.arrays.asArray(argument, kinds);
    if (array == null) {
      return null;
    }
    List<Node> elements = new ArrayList<>();
    for (long i = 0; i < parameters.required; i++) {
      elements.add(b.arrays.at(array, b.constant(i), kinds));
    }
    return elements;
  }

  /** A method from {@code define_method}. Null if the arguments need the general binder. */
  @Nullable Node callAsMethod(ProcMethod method, Call call) {
    if (!(method.proc instanceof BlockProc code)
        || (code.body.isRuby2Keywords() && !call.info().isPlain())) {
      return null;
    }
    List<Node> bound = b.invoker.bind(code.body, call.arguments(), call.info().keywords(), true);
    if (bound == null) {
      return null;
    }
    Node proc =
        b.ir.call(AS_METHOD, b.constant(code), b.boxed(call.receiver()), b.constant(method));
    return run(code.body, proc, true, call, bound);
  }

  private Node run(Body body, Node proc, boolean lambda, Call call, List<Node> bound) {
    Closure closure = b.closures.get(proc);
    if (!new InliningPolicy(b).allowsBlock(body, closure != null)) {
      return b.invoker.enter(body, b.boxed(proc), call, bound);
    }
    Activation callee = b.invoker.activationFor(body, call);
    Activation owner =
        closure != null && b.activation.isWithin(closure.owner()) ? closure.owner() : null;
    callee.proc = proc;
    callee.lambda = lambda;
    callee.lexicalOuter = owner;
    Node self =
        owner != null
            ? b.frames.read(owner, Code.SELF)
            : proc.detail() == AS_METHOD
                ? call.receiver()
                : b.ir.load(b.boxed(proc), Links.BlockProc.self());
    return b.activations.inline(callee, self, call.block(), bound);
  }

  /** The frame that a real proc is written in. */
  public static Node outerOf(Builder b, Node proc) {
    return b.ir.load(proc.detail() == AS_METHOD ? proc.input(0) : proc, Links.BlockProc.outer());
  }
}
