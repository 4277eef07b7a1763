package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.compiler.inline.Call;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.ConstantSite;
import balas.ruby.interpreter.Feedback;
import balas.ruby.interpreter.FieldSite;
import balas.ruby.interpreter.GlobalSite;
import balas.ruby.interpreter.YieldSite;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the present instruction. */
final class Instructions {
  private static final Callee LEXICAL_CONSTANT = Links.ConstantSite.lexical(WRITES);
  private static final Callee SCOPED_CONSTANT = Links.ConstantSite.scoped(WRITES);
  private static final Member GLOBAL_VALUE = Links.GlobalVariable.value();

  private final Builder b;
  private final Activation activation;
  private final Body body;
  private final int[] code;

  Instructions(Builder builder) {
    this.b = builder;
    this.activation = builder.activation;
    this.body = activation.body;
    this.code = activation.code.instructions;
  }

  void build() {
    Opcode opcode = Opcode.at(code, activation.pc);
    if ((opcode != Opcode.MOVE && opcode != Opcode.JUMP && opcode != Opcode.RETURN)
        || b.runtime.invalidation.expectsTracing()) {
      b.guards.checkAssumptions();
    }
    if (Opcode.result(code, activation.pc) >= 0) {
      Node value = compute(opcode);
      b.frames.write(activation, Opcode.result(code, activation.pc), value);
      activation.latestPc = activation.pc;
      activation.latestResult = value;
      return;
    }
    switch (opcode) {
      case SET_OUTER -> b.frames.writeOuter(level(), number(), source());
      case SET_FIELD -> b.fields.write(fieldSite(), b.frames.self(), source());
      case SET_GLOBAL -> setGlobal(GlobalSite.at(body, activation.site()), source());
      case END_BLOCK -> b.blocks.end(Opcode.source(code, activation.pc));
      case LOOP -> Loop.open(b);
      case JUMP ->
          throw target() <= activation.pc
              ? Loop.close(b, target())
              : b.activations.goTo(activation, target());
      case IF_TRUTHY -> branch(b.isTruthy(source()));
      case IF_FALSY -> branch(b.ir.not(b.isTruthy(source())));
      case IF_NIL -> branch(b.isNil(source()));
      case IF_GIVEN -> branch(isGiven(source()));
      case RETURN -> throw b.activations.returnFrom(activation, source());
      case BREAK -> throw b.throwing.breakOut(source());
      case RETURN_HOME -> throw b.throwing.returnHome(source());
      case RETHROW -> throw b.throwing.propagate(b.guards.narrow(source(), Unwind.class));
      default -> throw new IllegalStateException("no rule for " + opcode);
    }
  }

  private Node compute(Opcode opcode) {
    return switch (opcode) {
      case MOVE -> source();
      case GET_OUTER -> b.frames.readOuter(level(), number());
      case GET_FIELD -> b.fields.read(fieldSite(), b.frames.self());
      case GET_CONSTANT -> constant(null);
      case GET_SCOPED_CONSTANT -> constant(source());
      case GET_GLOBAL -> getGlobal(GlobalSite.at(body, activation.site()).variable());
      case GET_KEPT ->
          body.sites[activation.site()] != null
              ? b.constant(body.sites[activation.site()])
              : b.ir.loadElement(b.constant(body.sites), b.constant(activation.site()));
      case KEEP ->
          b.invoke(
              Links.Body.keep(WRITES), b.constant(body), b.constant(number()), b.boxed(source()));
      case NEW_STRING ->
          b.fields.fresh(
              b.ir.construct(
                  Constructions.STRING, b.constant(b.classes.string.bareShape), source()),
              b.classes.string.bareShape);
      case NEW_ARRAY -> b.arrays.literal(body.arraySite(activation.site()), sources());
      case NEW_BLOCK, NEW_LAMBDA ->
          b.blocks.create(body.blockAt(activation.site()), opcode == Opcode.NEW_LAMBDA);
      case ELEMENT ->
          b.arrays.at(
              b.guards.narrow(source(), RubyArray.class),
              b.guards.narrow(sources().getLast(), long.class),
              body.feedback[activation.site()]);
      case YIELD -> {
        b.guards.leaveOutUnless(body.sites[activation.site()] != null);
        yield b.blocks.yieldTo(YieldSite.at(body, activation.site()), call(true));
      }
      default -> {
        b.guards.leaveOutUnless(body.sites[activation.site()] != null);
        CallSite site = CallSite.at(body, activation.pc);
        yield opcode == Opcode.SUPER
            ? b.dispatcher.callSuper(site, call(true))
            : b.dispatcher.call(site, call(opcode.operator == null));
      }
    };
  }

  private Call call(boolean hasBlock) {
    List<Node> sources = sources();
    CallInfo info = (CallInfo) activation.code.siteInfo[activation.site()];
    return new Call(
        info,
        sources.getFirst(),
        hasBlock ? sources.get(1) : b.nil,
        sources.subList(hasBlock ? 2 : 1, sources.size()),
        body.feedback[activation.site()],
        Completion.PLAIN,
        null);
  }

  private FieldSite fieldSite() {
    int site = activation.site();
    b.guards.leaveOutUnless(body.sites[site] != null);
    return FieldSite.at(body, site);
  }

  private Node constant(@Nullable Node namespace) {
    b.guards.leaveOutUnless(body.sites[activation.site()] != null);
    ConstantSite site = ConstantSite.at(body, activation.site());
    ConstantSite.Cached cached = site.settled();
    Bet sameNamespace = b.guards.bet(ExitReason.TARGET);
    if (cached == null || sameNamespace == null) {
      return namespace == null
          ? b.invoke(LEXICAL_CONSTANT, b.constant(site), b.ctx)
          : b.invoke(SCOPED_CONSTANT, b.constant(site), b.ctx, b.boxed(namespace));
    } else if (namespace != null) {
      b.guards.require(b.ir.is(b.boxed(namespace), cached.namespace()), sameNamespace);
    }
    b.assume(cached.assumption());
    return b.constant(cached.value());
  }

  private Node getGlobal(GlobalVariable variable) {
    b.assume(b.runtime.globals.bindings());
    if (variable.getter == null) {
      return b.ir.load(b.constant(variable), GLOBAL_VALUE);
    }
    return b.invoke(
        Links.GlobalVariable.get(WRITES), b.constant(variable), b.ctx, specialsFor(variable));
  }

  private void setGlobal(GlobalSite site, Node value) {
    GlobalVariable variable = site.variable();
    b.assume(b.runtime.globals.bindings());
    if (variable.setter == null && variable.assigned) {
      b.ir.store(b.constant(variable), GLOBAL_VALUE, b.boxed(value));
      b.commit();
    } else {
      b.invoke(
          Links.GlobalVariable.set(WRITES),
          b.constant(variable),
          b.ctx,
          specialsFor(variable),
          b.constant(site.name),
          b.boxed(value));
    }
  }

  private Node specialsFor(GlobalVariable variable) {
    return variable.frameLocal ? b.frames.specials() : b.constant(null);
  }

  private Node isGiven(Node value) {
    boolean certain =
        value.type.isPrimitive()
            || value.operation == Operation.PLACEHOLDER
            || value.operation == Operation.NEW;
    return certain ? b.constant(true) : b.ir.not(b.ir.is(value, null));
  }

  private void branch(Node taken) {
    int target = target();
    int seen = body.feedback[activation.site()];
    Bet oneWay =
        taken.isConstant() || seen == (Feedback.TAKEN | Feedback.NOT_TAKEN)
            ? null
            : b.guards.unreached(seen);
    if (oneWay != null && leavesEnteredLoop(target, seen)) {
      oneWay = new Bet(body, activation.pc, ExitReason.LOOP_END, 0);
    }
    if (oneWay != null) {
      b.guards.require(
          seen == 0 ? b.constant(false) : seen == Feedback.TAKEN ? taken : b.ir.not(taken), oneWay);
    }
    if (oneWay == null && !taken.isConstant()) {
      b.detour(
          b.split(taken),
          () -> {
            throw b.activations.goTo(activation, target);
          });
    } else if (taken.isConstant() ? taken.detail(Boolean.class) : seen == Feedback.TAKEN) {
      throw b.activations.goTo(activation, target);
    }
  }

  /** The first end of the loop that this code took over is no reason to throw the code away. */
  private boolean leavesEnteredLoop(int target, int seen) {
    return b.request.isLoop()
        && !b.request.piece()
        && activation.caller == null
        && seen == Feedback.NOT_TAKEN
        && !activation.facts.isInLoop(target);
  }

  private int target() {
    return Opcode.target(code, activation.pc);
  }

  private int level() {
    return Opcode.level(code, activation.pc);
  }

  private int number() {
    return Opcode.number(code, activation.pc);
  }

  private Node source() {
    return b.frames.read(Opcode.source(code, activation.pc));
  }

  private List<Node> sources() {
    List<Node> sources = new ArrayList<>();
    for (int operand : Opcode.sources(code, activation.pc)) {
      sources.add(b.frames.read(operand));
    }
    return sources;
  }
}
