package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Completion;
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
  private static final Callee LEXICAL_CONSTANT =
      Callee.of(ConstantSite.class, "lexical", Callee.Access.WRITES);
  private static final Callee SCOPED_CONSTANT =
      Callee.of(ConstantSite.class, "scoped", Callee.Access.WRITES);
  private static final Member GLOBAL_VALUE = Member.of(GlobalVariable.class, "value");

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
    if (opcode.roles.startsWith("d")) {
      Node value = compute(opcode);
      b.frames.write(activation, word(1), value);
      activation.latestPc = activation.pc;
      activation.latestResult = value;
      return;
    }
    switch (opcode) {
      case SET_OUTER -> b.frames.writeOuter(word(1), word(2), operand(3));
      case SET_FIELD -> b.fields.write(fieldSite(word(1)), b.frames.self(), operand(2));
      case SET_GLOBAL -> setGlobal(GlobalSite.at(body, word(1)), operand(2));
      case END_BLOCK -> b.blocks.end(word(1));
      case LOOP -> Loop.open(b);
      case JUMP ->
          throw word(1) <= activation.pc
              ? Loop.close(b, word(1))
              : b.activations.goTo(activation, word(1));
      case IF_TRUTHY -> branch(b.isTruthy(operand(1)));
      case IF_FALSY -> branch(b.ir.not(b.isTruthy(operand(1))));
      case IF_NIL -> branch(b.isNil(operand(1)));
      case IF_GIVEN -> branch(isGiven(operand(1)));
      case RETURN -> throw b.activations.returnFrom(activation, operand(1));
      case BREAK -> throw b.throwing.breakOut(operand(1));
      case RETURN_HOME -> throw b.throwing.returnHome(operand(1));
      case RETHROW -> throw b.throwing.propagate(b.guards.narrow(operand(1), Unwind.class));
      default -> throw new IllegalStateException("no rule for " + opcode);
    }
  }

  private Node compute(Opcode opcode) {
    return switch (opcode) {
      case MOVE -> operand(2);
      case GET_OUTER -> b.frames.readOuter(word(2), word(3));
      case GET_FIELD -> b.fields.read(fieldSite(word(2)), b.frames.self());
      case GET_CONSTANT -> constant(null);
      case GET_SCOPED_CONSTANT -> constant(operand(3));
      case GET_GLOBAL -> getGlobal(GlobalSite.at(body, word(2)).variable());
      case GET_KEPT ->
          body.sites[word(2)] != null
              ? b.constant(body.sites[word(2)])
              : b.ir.loadElement(b.constant(body.sites), b.constant(word(2)));
      case KEEP ->
          b.invoke(
              Callee.of(Body.class, "keep", Callee.Access.WRITES),
              b.constant(body),
              b.constant(word(2)),
              b.boxed(operand(3)));
      case NEW_STRING ->
          b.fields.fresh(
              b.ir.construct(Links.NEW_STRING, b.constant(b.classes.string.bareShape), operand(2)),
              b.classes.string.bareShape);
      case NEW_ARRAY -> b.arrays.literal(body.arraySite(word(2)), sources());
      case NEW_BLOCK, NEW_LAMBDA ->
          b.blocks.create(body.blockAt(word(2)), opcode == Opcode.NEW_LAMBDA);
      case ELEMENT ->
          b.arrays.at(
              b.guards.narrow(operand(3), RubyArray.class),
              b.guards.narrow(operand(4), long.class),
              body.feedback[word(2)]);
      case YIELD -> {
        b.guards.leaveOutUnless(body.sites[word(2)] != null);
        yield b.blocks.yieldTo(YieldSite.at(body, word(2)), call(true));
      }
      default -> {
        b.guards.leaveOutUnless(body.sites[word(2)] != null);
        CallSite site = CallSite.at(body, activation.pc);
        yield opcode == Opcode.SUPER
            ? b.dispatcher.callSuper(site, call(true))
            : b.dispatcher.call(site, call(opcode.operator == null));
      }
    };
  }

  private Call call(boolean hasBlock) {
    List<Node> sources = sources();
    CallInfo info = (CallInfo) activation.code.siteInfo[word(2)];
    return new Call(
        info,
        sources.getFirst(),
        hasBlock ? sources.get(1) : b.nil,
        sources.subList(hasBlock ? 2 : 1, sources.size()),
        body.feedback[word(2)],
        Completion.PLAIN,
        null);
  }

  private FieldSite fieldSite(int site) {
    b.guards.leaveOutUnless(body.sites[site] != null);
    return FieldSite.at(body, site);
  }

  private Node constant(@Nullable Node namespace) {
    b.guards.leaveOutUnless(body.sites[word(2)] != null);
    ConstantSite site = ConstantSite.at(body, word(2));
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
        Callee.of(GlobalVariable.class, "get", Callee.Access.WRITES),
        b.constant(variable),
        b.ctx,
        specialsFor(variable));
  }

  private void setGlobal(GlobalSite site, Node value) {
    GlobalVariable variable = site.variable();
    b.assume(b.runtime.globals.bindings());
    if (variable.setter == null && variable.assigned) {
      b.ir.store(b.constant(variable), GLOBAL_VALUE, b.boxed(value));
      b.commit();
    } else {
      b.invoke(
          Callee.of(GlobalVariable.class, "set", Callee.Access.WRITES),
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
    int target = word(2);
    int seen = body.feedback[word(3)];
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

  private int word(int offset) {
    return code[activation.pc + offset];
  }

  private Node operand(int offset) {
    return b.frames.read(word(offset));
  }

  private List<Node> sources() {
    List<Node> sources = new ArrayList<>();
    for (int operand : Opcode.sources(code, activation.pc)) {
      sources.add(b.frames.read(operand));
    }
    return sources;
  }
}
